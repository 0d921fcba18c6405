// static-only: it has no main
// A virtual base of an object that a caller made shares no member with the rest of it.
#include <cuda_runtime.h>

struct Reference {
  virtual ~Reference() {}
  float *image;
};

struct Warper : virtual Reference {
  float *warped;
  void warp(int n);
};

texture<float> imageTex;

__global__ void shift(float *out, int n) { out[threadIdx.x] = tex1Dfetch(imageTex, (threadIdx.x + 1) % n); }

void Warper::warp(int n) {
  cudaBindTexture(nullptr, imageTex, image, n * sizeof(float));
  shift<<<1, n>>>(warped, n);
}
