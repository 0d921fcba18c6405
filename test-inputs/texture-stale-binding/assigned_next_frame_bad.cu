// runtime-miss: only the source tells which buffer is meant
#include <cuda_runtime.h>

const int n = 4096;
texture<unsigned char> frameTex;

__global__ void edges(const unsigned char *frame, int *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = frame[i] - tex1Dfetch(frameTex, max(i - 1, 0));
}

int main() {
  unsigned char *first, *second;
  cudaMalloc(&first, n * sizeof(unsigned char));
  cudaMalloc(&second, n * sizeof(unsigned char));
  cudaMemset(first, 0, n * sizeof(unsigned char));
  cudaMemset(second, 0, n * sizeof(unsigned char));
  int *out;
  cudaMalloc(&out, n * sizeof(int));
  unsigned char *current = first;
  cudaBindTexture(0, frameTex, current, n);
  edges<<<n / 256, 256>>>(current, out);
  current = second;
  edges<<<n / 256, 256>>>(current, out); // expect: texture-stale-binding
  return cudaDeviceSynchronize() != cudaSuccess;
}
