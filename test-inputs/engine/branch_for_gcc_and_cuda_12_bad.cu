// nvcc 12 or later with GCC takes the first branch.
// The launch writes what it fetches.
// static-only: it has no main
#include <cuda.h>
#include <vector>
static cudaTextureObject_t viewOf(float *cells) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {cells, cudaCreateChannelDesc<float>(), 1024};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

__global__ void mirror(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, 255 - threadIdx.x);
}

void flip(float *source, float *target) {
#if !defined(__clang__) && __GNUC__ >= 7 && __CUDACC_VER_MAJOR__ >= 12 && CUDA_VERSION >= 12000
  float *out = source;
#else
  float *out = target;
#endif
  mirror<<<1, 256>>>(viewOf(source), out); // expect: texture-write-read
}
