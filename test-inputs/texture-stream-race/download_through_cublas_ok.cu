#include <cublas_v2.h>

static cudaTextureObject_t view(float *data, size_t bytes) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {data, cudaCreateChannelDesc<float>(), bytes};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t made;
  cudaCreateTextureObject(&made, &resource, &sampler, nullptr);
  return made;
}

__global__ void mirror(float *out, cudaTextureObject_t in) {
  out[threadIdx.x] = tex1Dfetch<float>(in, 255 - threadIdx.x);
}

__global__ void fill(float *out) { out[threadIdx.x] = threadIdx.x; }

void run(float *data, float *out) {
  float host[256];
  cudaStream_t a, b;
  cudaStreamCreate(&a);
  cudaStreamCreate(&b);
  fill<<<1, 256, 0, a>>>(data);
  cublasGetVector(256, sizeof(float), data, 1, host, 1);
  mirror<<<1, 256, 0, b>>>(out, view(data, 1024));
}
