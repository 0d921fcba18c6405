// A complex transform only reads its input.
#include "stages.h"
#include <cufft.h>

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  float *result = zeros();
  cufftHandle plan;
  cufftPlan1d(&plan, n / 2, CUFFT_C2C, 1);
  cufftSetStream(plan, nonBlockingStream());
  cufftExecC2C(plan, (cufftComplex *)data, (cufftComplex *)result, CUFFT_INVERSE);
  consume<<<n / 256, 256>>>(tex, out);
  return cudaDeviceSynchronize();
}
