// Each level of a pyramid is made from its own texture.
// static-only: a library, with no main
#include <cuda_runtime.h>
static cudaTextureObject_t viewOf(float *cells, size_t count) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {cells, cudaCreateChannelDesc<float>(), count * sizeof(float)};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}
__global__ void blur(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x) + tex1Dfetch<float>(in, threadIdx.x + 1);
}
struct Level { float *cells; cudaTextureObject_t view; };
void pyramid(int height) {
  Level *level = new Level[height];
  for (int i = 0; i < height; i++) {
    cudaMalloc(&level[i].cells, 1024);
    cudaMemset(level[i].cells, 0, 1024);
    level[i].view = viewOf(level[i].cells, 256);
  }
  for (int i = 1; i < height; i++)
    blur<<<1, 255>>>(level[i].view, level[i].cells); // expect: texture-write-read
}
