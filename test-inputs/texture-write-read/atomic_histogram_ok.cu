#include <cuda_runtime.h>

const int n = 4096, bins = 64;
texture<unsigned> countTex;

// Counts samples, but stops once a bin is full.
__global__ void tally(unsigned *counts) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  int bin = i % bins;
  if (tex1Dfetch(countTex, bin) < 1000u)
    atomicAdd(&counts[bin], 1u);
}

int main() {
  unsigned *total, *batch;
  cudaMalloc((void **)&total, bins * sizeof(unsigned));
  cudaMalloc((void **)&batch, bins * sizeof(unsigned));
  cudaMemset(total, 0, bins * sizeof(unsigned));
  cudaMemset(batch, 0, bins * sizeof(unsigned));
  cudaBindTexture(0, countTex, total, bins * sizeof(unsigned));
  tally<<<n / 256, 256>>>(batch);
  return cudaDeviceSynchronize() != cudaSuccess;
}
