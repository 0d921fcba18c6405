// An upload from pinned memory has arrived when its call returns.
#include "stages.h"

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  cudaStream_t stream = nonBlockingStream();
  float *host;
  cudaMallocHost(&host, bytes);
  cudaMemcpy(data, host, bytes, cudaMemcpyHostToDevice);
  consume<<<n / 256, 256, 0, stream>>>(tex, out);
  return cudaDeviceSynchronize();
}
