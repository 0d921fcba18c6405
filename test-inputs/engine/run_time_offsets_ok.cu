#include <cuda_runtime.h>
#include <cstdlib>

texture<float> inTex;

__global__ void flip(float *out, int n) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  if (i < n) out[i] = tex1Dfetch(inTex, n - 1 - i);
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 3000;
  float *work;
  cudaMalloc(&work, 2 * n * sizeof(float));
  cudaMemset(work, 0, 2 * n * sizeof(float));
  float *input = work, *output = &work[n];
  cudaBindTexture(0, inTex, input, n * sizeof(float));
  flip<<<(n + 255) / 256, 256>>>(output, n);
  return cudaDeviceSynchronize() != cudaSuccess;
}
