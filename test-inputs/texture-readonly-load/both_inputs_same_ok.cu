// The aliasing parameters are only read.
#include <cuda_runtime.h>

const int n = 4096;

__global__ void multiply(const float *__restrict__ a, const float *__restrict__ b, float *__restrict__ out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = a[i] * b[i];
}

int main() {
  float *x, *squares;
  cudaMalloc((void **)&x, n * sizeof(float));
  cudaMalloc((void **)&squares, n * sizeof(float));
  cudaMemset(x, 0, n * sizeof(float));
  multiply<<<n / 256, 256>>>(x, x, squares);
  return cudaDeviceSynchronize() != cudaSuccess;
}
