#include "view.cuh"

__global__ void layer(cudaTextureObject_t in, int which, float *out) {
  *out = tex2DLayered<float>(in, 2, 2, which);
}

__global__ void flat(cudaTextureObject_t in, float *out) { *out = tex2D<float>(in, 2, 2); }

int main() {
  float *out = zeros(1);
  cudaTextureObject_t plain = viewOf(resourceOf(newArray({8, 8, 0})));
  layer<<<1, 1>>>(plain, 0, out);
  layer<<<1, 1>>>(plain, 1, out); // expect: texture-fetch-mismatch
  flat<<<1, 1>>>(viewOf(resourceOf(newArray({8, 8, 1}))), out); // expect: texture-fetch-mismatch
  return cudaDeviceSynchronize();
}
