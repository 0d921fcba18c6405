// One run-time flag guards both the bind and the fetch.
#include <cuda_runtime.h>

const int n = 4096;
texture<float> xTex;

__global__ void copy(const float *x, float *y, bool cached) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  y[i] = cached ? tex1Dfetch(xTex, i) : x[i];
}

int main(int argc, char **) {
  const bool cached = argc < 2;
  float *x, *y;
  cudaMalloc((void **)&x, n * sizeof(float));
  cudaMalloc((void **)&y, n * sizeof(float));
  cudaMemset(x, 0, n * sizeof(float));
  if (cached) cudaBindTexture(0, xTex, x, n * sizeof(float));
  copy<<<n / 256, 256>>>(x, y, cached);
  if (cached) cudaUnbindTexture(xTex);
  cudaFree(x);
  return cudaFree(y);
}
