// Every block uses the same indices, so no element belongs to one thread.
#include <cuda_runtime.h>

const int n = 256;
texture<float> totalTex;

__global__ void accumulate(float *total) {
  int i = threadIdx.x;
  total[i] = tex1Dfetch(totalTex, i) + blockIdx.x;
}

int main() {
  float *total;
  cudaMalloc(&total, n * sizeof(float));
  cudaMemset(total, 0, n * sizeof(float));
  cudaBindTexture(0, totalTex, total, n * sizeof(float));
  accumulate<<<64, n>>>(total); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
