#include <cuda_runtime.h>

const int n = 4096;
texture<float> evenTex, oddTex;

__global__ void advance(float *even, float *odd, int step) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  int j = (i + 1) % n;
  if (step % 2 == 0)
    odd[i] = tex1Dfetch(evenTex, j);
  else
    even[i] = tex1Dfetch(oddTex, j);
}

int main(int argc, char **) {
  float *even, *odd;
  cudaMalloc((void **)&even, n * sizeof(float));
  cudaMalloc((void **)&odd, n * sizeof(float));
  cudaMemset(even, 0, n * sizeof(float));
  cudaBindTexture(0, evenTex, even, n * sizeof(float));
  cudaBindTexture(0, oddTex, odd, n * sizeof(float));
  for (int step = 0; step < 64 * argc; step++)
    advance<<<n / 256, 256>>>(even, odd, step);
  return cudaDeviceSynchronize() != cudaSuccess;
}
