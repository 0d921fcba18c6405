// runtime-allow: texture-write-read
#include <cuda_runtime.h>

const int n = 4096;
texture<float> prevTex, currTex;

__global__ void wave(float *next) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  next[i] = tex1Dfetch(currTex, (i + 1) % n) + tex1Dfetch(currTex, (i + n - 1) % n) - tex1Dfetch(prevTex, i);
}

int main() {
  float *prev, *curr, *next;
  cudaMalloc((void **)&prev, n * sizeof(float));
  cudaMalloc((void **)&curr, n * sizeof(float));
  cudaMalloc((void **)&next, n * sizeof(float));
  cudaMemset(prev, 0, n * sizeof(float));
  cudaMemset(curr, 0, n * sizeof(float));
  cudaMemset(next, 0, n * sizeof(float));
  cudaBindTexture(0, currTex, curr, n * sizeof(float));
  for (int t = 0; t < 300; t++) {
    cudaBindTexture(0, prevTex, prev, n * sizeof(float));
    wave<<<n / 256, 256>>>(next); // expect: texture-stale-binding
    float *oldest = prev;
    prev = curr;
    curr = next;
    next = oldest;
  }
  return cudaDeviceSynchronize() != cudaSuccess;
}
