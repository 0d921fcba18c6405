// args: --checks=texture-write-bound
#include <cuda_runtime.h>

const int n = 4096;
texture<float> lowerTex;

__global__ void reverse(float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch(lowerTex, n - 1 - i);
}

int main() {
  float *both;
  cudaMalloc(&both, 2 * n * sizeof(float));
  cudaBindTexture(0, lowerTex, both, n * sizeof(float));
  cudaMemset(both, 0, n * sizeof(float));
  reverse<<<n / 256, 256>>>(both + n);
  return cudaDeviceSynchronize() != cudaSuccess;
}
