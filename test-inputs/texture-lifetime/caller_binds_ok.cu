// static-only: a library, with no main
#include <cuda_runtime.h>

texture<float> samplesTex;

__global__ void gain(float *out, int count) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  if (i < count) out[i] = 2 * tex1Dfetch(samplesTex, i);
}

extern "C" void bindSamples(const float *samples, int count) {
  cudaBindTexture(0, samplesTex, samples, count * sizeof(float));
}

extern "C" void unbindSamples() { cudaUnbindTexture(samplesTex); }

extern "C" void applyGain(float *out, int count) { gain<<<(count + 127) / 128, 128>>>(out, count); }
