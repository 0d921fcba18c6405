// The bind picks the input or the last level with '?:' in every round.
// static-only: a library, with no main
#include <cuda_runtime.h>

texture<float> finer;

__global__ void halve(float *out) {
  int i = threadIdx.x;
  out[i] = tex1Dfetch(finer, 2 * i) + tex1Dfetch(finer, 2 * i + 1);
}

float *shrink(const float *input) {
  float *last = nullptr;
  for (int round = 0; round < 3; round++) {
    cudaBindTexture(0, finer, round == 0 ? input : last, 1024 >> round);
    float *coarser;
    cudaMalloc(&coarser, 512 >> round);
    halve<<<1, (128 >> round)>>>(coarser);
    last = coarser;
  }
  return last;
}
