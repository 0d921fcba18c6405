// static-only: a library, with no main
#include <cuda_runtime.h>

texture<float> rowTex;

__global__ void runningMean(float *out, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i > 0 && i < count) out[i] = 0.5f * (tex1Dfetch(rowTex, i - 1) + tex1Dfetch(rowTex, i));
}

extern "C" void smoothRow(float *row, float *result, int count) {
  cudaBindTexture(0, rowTex, row, count * sizeof(float));
  runningMean<<<(count + 255) / 256, 256>>>(result, count);
  cudaUnbindTexture(rowTex);
}
