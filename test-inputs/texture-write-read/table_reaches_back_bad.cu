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

__global__ void gather(cudaTextureObject_t all, const int *offset, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(all, n + offset[i]);
}

int main() {
  const int n = 4096;
  static int table[n];
  for (int i = 0; i < n; i++) table[i] = -1 - i;
  int *offset;
  cudaMalloc(&offset, sizeof table);
  cudaMemcpy(offset, table, sizeof table, cudaMemcpyHostToDevice);
  float *halves = zeros(2 * n);
  gather<<<16, 256>>>(linearTexture(halves, 2 * n), offset, halves, n); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
