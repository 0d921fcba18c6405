// A graphics resource that is asked for its array twice gives the same array.
// static-only: it needs a graphics context
#include <cuda_runtime.h>

__global__ void shift(cudaTextureObject_t in, cudaSurfaceObject_t out) {
  int x = threadIdx.x, y = blockIdx.x;
  surf2Dwrite(tex2D<float>(in, x + 1, y), out, x * sizeof(float), y);
}

cudaTextureObject_t viewOf(cudaArray_t array) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeArray;
  res.res.array.array = array;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

void draw(cudaGraphicsResource_t front, cudaGraphicsResource_t back) {
  cudaArray_t from;
  cudaGraphicsSubResourceGetMappedArray(&from, front, 0, 0);
  cudaResourceDesc to = {};
  cudaGraphicsSubResourceGetMappedArray(&to.res.array.array, back, 0, 0);
  cudaSurfaceObject_t out;
  cudaCreateSurfaceObject(&out, &to);
  shift<<<64, 64>>>(viewOf(from), out);
}
