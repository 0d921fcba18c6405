// The only method that makes the private array never fills it, and no other code can.
// static-only: a library, with no main
#include <cuda_runtime.h>

static cudaTextureObject_t viewOf(cudaArray_t texels) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeArray;
  res.res.array.array = texels;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

__global__ void draw(cudaTextureObject_t in, float *out) {
  out[blockIdx.x * 64 + threadIdx.x] = tex2D<float>(in, threadIdx.x, blockIdx.x);
}

class Backdrop {
  cudaArray_t texels = nullptr;

public:
  void load(const float *pixels);
  void show(float *screen) const;
};

void Backdrop::load(const float *pixels) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMallocArray(&texels, &format, 64, 64);
}

void Backdrop::show(float *screen) const {
  cudaTextureObject_t view = viewOf(texels);
  draw<<<64, 64>>>(view, screen); // expect: texture-unfilled
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(view);
}
