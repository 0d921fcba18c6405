#include <cuda.h>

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

void run(float *data, float *out) {
  cudaStream_t a, b;
  cudaStreamCreate(&a);
  cudaStreamCreate(&b);
  cuMemsetD32Async((CUdeviceptr)(data + 256), 0, 128, a);
  mirror<<<1, 256, 0, b>>>(out, view(data, 1024));
}
