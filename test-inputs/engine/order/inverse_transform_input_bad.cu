// A transform to real numbers overwrites its input under a fetch.
// runtime-miss: the run shows no write by cuFFT's kernels to the input
#include "stages.h"
#include <cufft.h>

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  float *result = zeros();
  cufftHandle plan;
  cufftPlan1d(&plan, n / 2, CUFFT_C2R, 1);
  cufftSetStream(plan, nonBlockingStream());
  cufftExecC2R(plan, (cufftComplex *)data, result);
  consume<<<n / 256, 256>>>(tex, out); // expect: texture-stream-race
  return cudaDeviceSynchronize();
}
