#include <cuda_runtime.h>

int main() {
  int *counts;
  cudaMallocManaged(&counts, 64 * sizeof(int));
  for (int k = 0; k < 64; k++) counts[k] = 0;
  return cudaDeviceSynchronize() != cudaSuccess;
}
