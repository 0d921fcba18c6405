#include <cuda_runtime.h>

const int n = 4096;

__global__ void smooth(const float *__restrict__ in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = 0.5f * (in[i] + in[(i + 1) % n]);
}

int main() {
  float *data, *result;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&result, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  smooth<<<n / 256, 256>>>(data, result);
  return cudaDeviceSynchronize();
}
