// static-only: there is no main
// The load is of the row before the first that is stored. Both indices pass
// through a shuffle, whose result is lost, and that is no evidence.
#include <cuda_runtime.h>

__global__ void extend(float *rows, int begin) {
  int start = 32 * begin + threadIdx.x;
  int partner = (threadIdx.x + 4) & 31;
  float last = __ldg(&rows[__shfl_sync(~0u, start - 32, partner)]);
  rows[__shfl_sync(~0u, start, partner)] = last + 1;
}

void resume() {
  float *rows;
  cudaMalloc(&rows, 64 * 32 * sizeof(float));
  cudaMemset(rows, 0, 64 * 32 * sizeof(float));
  extend<<<1, 32>>>(rows, 5); // expect: analysis-incomplete
  cudaFree(rows);
}
