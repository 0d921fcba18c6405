// Each buffer is both fetched and written, but never in one launch.
#include <cuda_runtime.h>

const int n = 4096;
texture<float> src;

__global__ void smooth(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = 0.5f * (tex1Dfetch(src, i) + tex1Dfetch(src, (i + 1) % n));
}

int main() {
  float *a, *b;
  cudaMalloc(&a, n * sizeof(float));
  cudaMalloc(&b, n * sizeof(float));
  cudaMemset(a, 0, n * sizeof(float));
  for (int round = 0; round < 8; round++) {
    cudaBindTexture(0, src, a, n * sizeof(float));
    smooth<<<n / 256, 256>>>(b);
    cudaBindTexture(0, src, b, n * sizeof(float));
    smooth<<<n / 256, 256>>>(a);
  }
  return cudaDeviceSynchronize() != cudaSuccess;
}
