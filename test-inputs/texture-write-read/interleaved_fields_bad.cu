// Even slots hold positions and odd slots hold their gradients.
#include <cuda_runtime.h>

const int n = 4096;
texture<float> pairTex;

__global__ void gradients(float *pairs) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  if (i + 1 < n)
    pairs[2 * i] = tex1Dfetch(pairTex, 2 * i + 2) - tex1Dfetch(pairTex, 2 * i);
}

int main() {
  float *pairs;
  cudaMalloc((void **)&pairs, 2 * n * sizeof(float));
  cudaMemset(pairs, 0, 2 * n * sizeof(float));
  cudaBindTexture(0, pairTex, pairs, 2 * n * sizeof(float));
  gradients<<<n / 256, 256>>>(pairs); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
