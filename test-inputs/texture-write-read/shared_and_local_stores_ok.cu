// Stores to shared and local arrays are no writes to the bound buffer.
#include <cuda_runtime.h>

const int n = 4096;
texture<float> inputTex;

__device__ void stage(float *to, int at, int from) { to[at] = tex1Dfetch(inputTex, from); }

__global__ void blockSums(float *input, float *sums) {
  __shared__ float tile[256];
  float mine[1];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  stage(tile, threadIdx.x, i);
  stage(mine, 0, n - 1 - i);
  __syncthreads();
  sums[i] = tile[255 - threadIdx.x] + mine[0] + input[i];
}

int main() {
  float *input, *sums;
  cudaMalloc(&input, n * sizeof(float));
  cudaMalloc(&sums, n * sizeof(float));
  cudaMemset(input, 0, n * sizeof(float));
  cudaBindTexture(0, inputTex, input, n * sizeof(float));
  blockSums<<<n / 256, 256>>>(input, sums);
  return cudaDeviceSynchronize() != cudaSuccess;
}
