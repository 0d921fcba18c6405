// A plain copy waits for a launch on a blocking stream.
#include "stages.h"

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  float *host;
  cudaMallocHost(&host, bytes);
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamDefault);
  consume<<<n / 256, 256, 0, stream>>>(tex, out);
  cudaMemcpy(data, host, bytes, cudaMemcpyHostToDevice);
  return cudaDeviceSynchronize();
}
