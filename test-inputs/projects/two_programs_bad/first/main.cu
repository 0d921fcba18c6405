// static-only: the folder holds two programs, which share names
#include <cuda_runtime.h>

const int n = 1024;
texture<float> tex;

__global__ void reverse(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch(tex, n - 1 - i);
}

void run(float *data, float *out) {
  cudaBindTexture(0, tex, data, n * sizeof(float));
  reverse<<<n / 256, 256>>>(out);
}

int main() {
  float *data, *out;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  run(data, out);
  return cudaDeviceSynchronize();
}
