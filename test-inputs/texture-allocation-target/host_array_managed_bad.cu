#include <cuda_runtime.h>

int main() {
  int counts[64];
  cudaMallocManaged((void **)&counts, 64 * sizeof(int)); // expect: texture-allocation-target
  for (int k = 0; k < 64; k++) counts[k] = 0;
  return cudaDeviceSynchronize() != cudaSuccess;
}
