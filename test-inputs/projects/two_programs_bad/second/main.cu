#include <cuda_runtime.h>

const int n = 1024;
texture<float> tex;

__global__ void reverse(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, n - 1 - i);
}

void run(float *data, float *out) {
  cudaBindTexture(0, tex, data, n * sizeof(float));
  reverse<<<n / 256, 256>>>(out); // expect: texture-write-read
}

int main() {
  float *data;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  run(data, data);
  return cudaDeviceSynchronize() != cudaSuccess;
}
