// The bound buffer is passed as a plain pointer too, but only read.
#include <cuda_runtime.h>

const int n = 4096;
texture<float> xTex;

__global__ void difference(float *x, float *dx) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  float *mine = x + i;
  dx[i] = tex1Dfetch(xTex, min(i + 1, n - 1)) - *mine;
}

int main() {
  float *x, *dx;
  cudaMalloc((void **)&x, n * sizeof(float));
  cudaMalloc((void **)&dx, n * sizeof(float));
  cudaMemset(x, 0, n * sizeof(float));
  cudaBindTexture(0, xTex, x, n * sizeof(float));
  difference<<<n / 256, 256>>>(x, dx);
  return cudaDeviceSynchronize() != cudaSuccess;
}
