// static-only: a library, with no main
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
  if (i < n) out[i] = tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, (i + 1) % n);
}

int imageSize();

void filter(float *out) {
  const int n = imageSize();
  cudaTextureObject_t tex = linearTexture(n ? zeros(n) : nullptr, n);
  cudaDestroyTextureObject(tex);
  smooth<<<(n + 255) / 256, 256>>>(tex, out, n); // expect: texture-lifetime
}
