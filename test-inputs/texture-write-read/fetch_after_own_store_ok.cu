#include <stdio.h>
const int n = 4096;

texture<float, 1, cudaReadModeElementType> view;

__global__ void store(float *data) { data[blockIdx.x * blockDim.x + threadIdx.x] += 1; }

__global__ void look(float *seen) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  seen[i] = tex1Dfetch(view, i);
}

int main() {
  float *data, *seen, first;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&seen, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaBindTexture(0, view, data, n * sizeof(float));
  store<<<n / 128, 128>>>(data);
  look<<<n / 128, 128>>>(seen);
  cudaMemcpy(&first, seen, sizeof first, cudaMemcpyDeviceToHost);
  return first != 1;
}
