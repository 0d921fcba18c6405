// The host rewrites managed memory while the launch may still fetch it.
// runtime-miss: the host's writes are not seen
static cudaTextureObject_t linearTexture(float *data, size_t count) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  return tex;
}
static float *zeros(size_t count) {
  float *data;
  cudaMalloc(&data, count * sizeof(float));
  cudaMemset(data, 0, count * sizeof(float));
  return data;
}
__global__ void smooth(cudaTextureObject_t in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = (tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, (i + 1) % n)) / 2;
}
int main() {
  const int n = 4096; float *a, *b = zeros(n); cudaMallocManaged(&a, n * sizeof(float));
  cudaTextureObject_t tex = linearTexture(a, n);
  for (int frame = 0; frame < 10; frame++) {
    for (int i = 0; i < n; i++) a[i] = frame;
    smooth<<<16, 256>>>(tex, b, n); // expect: texture-stream-race
  }
}
