#include <cuda_runtime.h>

const int n = 4096;

__global__ void negate(const float *in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = -in[i];
}

int main() {
  float *data;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  negate<<<n / 256, 256>>>(data, data);
  return cudaDeviceSynchronize();
}
