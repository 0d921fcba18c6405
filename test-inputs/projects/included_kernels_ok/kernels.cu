// Not compiled on its own: solver.cu includes it.
#include <cuda_runtime.h>

texture<float> stateTex;

__global__ void advance(const float *state, float *next, int count) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  if (i + 1 < count) next[i] = 0.5f * (state[i] + tex1Dfetch(stateTex, i + 1));
}
