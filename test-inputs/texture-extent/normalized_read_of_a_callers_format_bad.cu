// Texels of two bytes are read as pairs of floats, in a format that the caller may give.
// static-only: a library, with no main
#include <cuda_runtime.h>

texture<char2, 1, cudaReadModeNormalizedFloat> samples;

__global__ void widen(float2 *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(samples, i);
}

void run(const char2 *in, float2 *out, cudaChannelFormatDesc format) {
  cudaBindTexture(0, samples, in, cudaCreateChannelDesc<char2>(), 4096);
  widen<<<16, 256>>>(out); // expect: texture-extent
}
