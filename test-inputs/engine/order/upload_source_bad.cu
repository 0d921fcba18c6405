// An upload from the heap may still be on its way.
#include "stages.h"

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  cudaStream_t stream = nonBlockingStream();
  float *host = new float[n]();
  cudaMemcpy(data, host, bytes, cudaMemcpyHostToDevice);
  consume<<<n / 256, 256, 0, stream>>>(tex, out); // expect: texture-stream-race
  return cudaDeviceSynchronize();
}
