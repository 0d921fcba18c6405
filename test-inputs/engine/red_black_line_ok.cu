// Each sweep writes the cells of one colour and fetches those of the other.
#include <cuda_runtime.h>

const int n = 4096;
texture<float> uTex;

__global__ void sweep(float *u, int colour) {
  int i = 2 * (blockIdx.x * blockDim.x + threadIdx.x) + colour;
  if (i >= 2 && i < n - 2)
    u[i] = 0.5f * (tex1Dfetch(uTex, i - 1) + tex1Dfetch(uTex, i + 1));
}

int main() {
  float *u;
  cudaMalloc(&u, n * sizeof(float));
  cudaMemset(u, 0, n * sizeof(float));
  cudaBindTexture(0, uTex, u, n * sizeof(float));
  for (int k = 0; k < 20; k++)
    sweep<<<n / 512, 256>>>(u, k & 1);
  return cudaDeviceSynchronize() != cudaSuccess;
}
