#include <cuda_runtime.h>

const int n = 4096;
texture<float> dataTex;

__global__ void reverse(float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch(dataTex, n - 1 - i);
}

int main() {
  float *data, *out;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaBindTexture(0, dataTex, data, n * sizeof(float));
  reverse<<<n / 256, 256>>>(out);
  return cudaDeviceSynchronize();
}
