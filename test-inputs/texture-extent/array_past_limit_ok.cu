#include <cuda_runtime.h>

int main() {
  const int samples = 1 << 20;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t track;
  cudaMallocArray(&track, &format, 1024, samples / 1024);
  return cudaDeviceSynchronize() != cudaSuccess;
}
