#include <cuda_runtime.h>

const int n = 1024, first = 10;
texture<float> dataTex;

__global__ void copy(float *out, int shift) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(dataTex, i + shift);
}

int main() {
  float *data, *out;
  cudaMalloc(&data, (first + n) * sizeof(float));
  cudaMalloc(&out, (first + n) * sizeof(float));
  cudaMemset(data, 0, (first + n) * sizeof(float));
  size_t offset;
  cudaBindTexture(&offset, dataTex, data + first, n * sizeof(float)); // expect: texture-alignment
  copy<<<n / 256, 256>>>(out, 0);
  return cudaDeviceSynchronize() != cudaSuccess;
}
