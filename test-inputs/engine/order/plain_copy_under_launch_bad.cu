// A plain copy overwrites what a non-blocking stream still fetches.
#include "stages.h"

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  float *host;
  cudaMallocHost(&host, bytes);
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  consume<<<n / 256, 256, 0, stream>>>(tex, out); // expect: texture-stream-race
  cudaMemcpy(data, host, bytes, cudaMemcpyHostToDevice);
  return cudaDeviceSynchronize();
}
