// Code that also uses the driver API keeps device addresses in integers.
#include <cuda_runtime.h>
#include <cuda.h>

int main() {
  CUdeviceptr frame;
  cudaMalloc((void **)&frame, 1 << 20);
  cudaMemset((void *)frame, 0, 1 << 20);
  return cudaFree((void *)frame);
}
