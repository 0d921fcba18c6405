// Loading and storing through the same restrict pointer is no aliasing.
#include <cuda_runtime.h>

const int n = 4096;

__global__ void saxpy(float a, const float *__restrict__ x, float *__restrict__ y) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  y[i] = a * x[i] + y[i];
}

int main() {
  float *x, *y;
  cudaMalloc(&x, n * sizeof(float));
  cudaMalloc(&y, n * sizeof(float));
  cudaMemset(x, 0, n * sizeof(float));
  cudaMemset(y, 0, n * sizeof(float));
  saxpy<<<n / 256, 256>>>(2, x, y);
  return cudaDeviceSynchronize();
}
