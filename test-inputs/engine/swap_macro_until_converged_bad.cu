// runtime-allow: texture-write-read
#include <cuda_runtime.h>

#define SWAP(a, b) { float *t_ = a; a = b; b = t_; }
const int n = 4096;
texture<float> xTex;

__global__ void jacobi(const float *x, float *next, float *change) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  next[i] = 0.25f * tex1Dfetch(xTex, (i + 1) % n) + 1;
  atomicAdd(change, fabsf(next[i] - x[i]));
}

int main() {
  float *x, *next, *d_change;
  cudaMalloc(&x, n * sizeof(float));
  cudaMalloc(&next, n * sizeof(float));
  cudaMalloc(&d_change, n * sizeof(float));
  cudaMemset(x, 0, n * sizeof(float));
  cudaBindTexture(0, xTex, x, n * sizeof(float));
  float change;
  int iterations = 0;
  do {
    cudaMemset(d_change, 0, sizeof(float));
    jacobi<<<n / 256, 256>>>(x, next, d_change); // expect: texture-stale-binding
    SWAP(x, next);
    cudaMemcpy(&change, d_change, sizeof(float), cudaMemcpyDeviceToHost);
  } while (change > 1 && ++iterations < 100);
}
