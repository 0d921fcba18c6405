// A fresh buffer is never the caller's output, so the first round's result always replaces the scratch buffer.
// static-only: a library, with no main
#include <cuda_runtime.h>

texture<float> finer;

__global__ void halve(float *out) {
  int i = threadIdx.x;
  out[i] = tex1Dfetch(finer, 2 * i) + tex1Dfetch(finer, 2 * i + 1);
}

void shrink(const float *input, float *output, int slot) {
  float *scratch;
  cudaMalloc(&scratch, 512);
  for (int round = 0; round < 2; round++) {
    cudaBindTexture(0, finer, round == 0 ? input : scratch, 1024 >> round);
    float *result = output + 64 * slot;
    if (round == 0)
      cudaMalloc(&result, 512);
    halve<<<1, (128 >> round)>>>(result);
    if (result != output + 64 * slot)
      scratch = result;
  }
}
