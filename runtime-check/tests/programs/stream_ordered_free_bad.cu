// also-nvcc: -arch=native
#include "view.cuh"

int main() {
  cudaStream_t fetching = newStream(), freeing = newStream();
  float *a, *b, *out = zeros(64);
  MUST(cudaMallocAsync(&a, 256, fetching) || cudaMallocAsync(&b, 256, fetching));
  smooth<<<1, 64, 0, fetching>>>(viewOf(a, 64), out, 64);
  order(fetching, freeing);
  cudaFreeAsync(a, freeing);
  smooth<<<1, 64, 0, fetching>>>(viewOf(b, 64), out, 64); // expect: texture-lifetime
  cudaFreeAsync(b, freeing);
  return cudaDeviceSynchronize();
}
