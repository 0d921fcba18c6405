#include <cuda_runtime.h>

int main() {
  const int samples = 1 << 20;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t track;
  cudaMallocArray(&track, &format, samples, 0); // expect: texture-extent
  return cudaDeviceSynchronize() != cudaSuccess;
}
