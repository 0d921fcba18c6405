// cudaFree waits for the device, except for memory from a pool.
#include "view.cuh"

int main() {
  float *plain = zeros(64), *out = zeros(64), *waited, *early;
  MUST(cudaMallocAsync(&waited, 256, 0) || cudaMallocAsync(&early, 256, 0));
  smooth<<<1, 64>>>(viewOf(plain, 64), out, 64);
  cudaFree(plain);
  smooth<<<1, 64>>>(viewOf(waited, 64), out, 64);
  cudaStreamSynchronize(0);
  cudaFree(waited);
  smooth<<<1, 64>>>(viewOf(early, 64), out, 64); // expect: texture-lifetime
  cudaFree(early);
  return cudaDeviceSynchronize();
}
