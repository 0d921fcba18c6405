// says: addressMode[1] is 0
#include "view.cuh"

__global__ void above(cudaTextureObject_t in, float *out) { *out = tex2D<float>(in, 2, -2); }

int main() {
  cudaTextureDesc sampler = {{cudaAddressModeBorder}};
  above<<<1, 1>>>(viewOf(resourceOf(newArray({8, 8, 0})), sampler), zeros(1)); // expect: texture-sampler-mode
  return cudaDeviceSynchronize();
}
