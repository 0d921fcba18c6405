#include <cuda_runtime.h>

const int n = 1024;
__device__ __align__(512) float lookup[n];
texture<float> lookupTex;

__global__ void reverse(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch(lookupTex, n - 1 - i);
}

int main() {
  static float host[n] = {1, 2, 3};
  cudaMemcpyToSymbol(lookup, host, sizeof host);
  void *address;
  cudaGetSymbolAddress(&address, lookup);
  cudaBindTexture(0, lookupTex, address, sizeof host);
  float *out;
  cudaMalloc(&out, n * sizeof(float));
  reverse<<<n / 256, 256>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
