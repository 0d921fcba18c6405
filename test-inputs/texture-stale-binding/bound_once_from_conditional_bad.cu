// The bind picks the input or the last level with '?:', but runs in the first round only.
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
    if (round == 0)
      cudaBindTexture(0, finer, round == 0 ? input : last, 1024 >> round);
    float *coarser;
    cudaMalloc(&coarser, 512 >> round);
    halve<<<1, (128 >> round)>>>(coarser); // expect: texture-stale-binding
    last = coarser;
  }
  return last;
}
