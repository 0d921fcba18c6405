// The second iteration fetches what the first one stored.
// static-only: nvcc 13 fetches once, before the loop
#include <cuda_runtime.h>

const int n = 4096;
texture<float> valueTex;

__global__ void decay(float *value, int steps) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  for (int s = 0; s < steps; s++)
    value[i] = 0.9f * tex1Dfetch(valueTex, i) + 1;
}

int main() {
  float *value;
  cudaMalloc((void **)&value, n * sizeof(float));
  cudaMemset(value, 0, n * sizeof(float));
  cudaBindTexture(0, valueTex, value, n * sizeof(float));
  decay<<<n / 256, 256>>>(value, 10); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
