// Helpers in a C++ file, a reference in a header, and a launch in a file that
// doesn't know of its kernel's reference.
#include "buffer.h"
#include <cstdio>

__global__ void addSquares(int *out);

int main() {
  cudaDeviceProp device;
  if (cudaGetDeviceProperties(&device, 0) != cudaSuccess) return 2;
  int got[32], *out;
  cudaMalloc(&out, sizeof got);
  cudaMemset(out, 0, sizeof got);
  prepareSquares();
  addUp(out);
  addOthers(out);
  addSquares<<<1, 32>>>(out);
  cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost);
  printf("%d %d, %d kHz, mode %d\n", got[0], got[31], device.clockRate, device.computeMode);
  return cudaGetLastError();
}
