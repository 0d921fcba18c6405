#include <stdio.h>
const int n = 4096;

texture<float, 1, cudaReadModeElementType> view;

__global__ void twice(float *data, float *seen) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float next = tex1Dfetch(view, i) + 1;
  data[i] = next;
  __syncthreads();
  seen[i] = tex1Dfetch(view, i);
}

int main() {
  float *data, *seen, first;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&seen, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaBindTexture(0, view, data, n * sizeof(float));
  twice<<<n / 128, 128>>>(data, seen); // expect: texture-write-read
  cudaMemcpy(&first, seen, sizeof first, cudaMemcpyDeviceToHost);
  return first != 1;
}
