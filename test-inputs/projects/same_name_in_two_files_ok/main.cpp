#include <cuda_runtime.h>

void bindLeft(float *), bindRight(float *), shiftLeft(float *), shiftRight(float *);

int main() {
  float *a, *b;
  cudaMalloc((void **)&a, 1024 * sizeof(float));
  cudaMalloc((void **)&b, 1024 * sizeof(float));
  cudaMemset(a, 0, 1024 * sizeof(float));
  bindLeft(a);
  bindRight(b);
  shiftLeft(b);
  shiftRight(a);
  return cudaDeviceSynchronize() != cudaSuccess;
}
