// static-only: a library, with no main
// The reference is private to this file, so the outside function between the unbind and the launch can't bind it.
#include <cuda_runtime.h>

void logProgress(const char *stage);

static texture<float> levels;

static __global__ void accumulate(float *sum) {
  sum[threadIdx.x] += tex1Dfetch(levels, threadIdx.x);
}

void integrate(const float *input, float *sum, int rounds) {
  for (int round = 0; round < rounds; round++) {
    cudaBindTexture(0, levels, input, 256 * sizeof(float));
    logProgress("round");
    accumulate<<<1, 256>>>(sum);
    cudaUnbindTexture(levels);
  }
}
