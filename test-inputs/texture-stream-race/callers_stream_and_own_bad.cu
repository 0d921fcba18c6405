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

__global__ void smooth(cudaTextureObject_t in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, (i + 1) % n);
}

__global__ void produce(float *out) { out[blockIdx.x * 256 + threadIdx.x] = 1; }

void run(float *out, int blocks, cudaStream_t stream) {
  const int n = blocks * 256;
  float *mid;
  cudaMalloc(&mid, n * sizeof(float));
  cudaStream_t own;
  cudaStreamCreate(&own);
  produce<<<blocks, 256, 0, stream>>>(mid);
  smooth<<<blocks, 256, 0, own>>>(linearTexture(mid, n), out, n); // expect: texture-stream-race
  cudaDeviceSynchronize();
}
