#include <cuda_runtime.h>

const int n = 4096;

__global__ void fold(float *data, int to) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  data[to + i] = __ldg(&data[n - 1 - i]);
}

int main() {
  float *data;
  cudaMalloc(&data, 2 * n * sizeof(float));
  cudaMemset(data, 0, 2 * n * sizeof(float));
  fold<<<n / 256, 256>>>(data, n);
  return cudaDeviceSynchronize();
}
