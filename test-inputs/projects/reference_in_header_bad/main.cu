#include "tables.cuh"

__global__ void reverse(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tableTex, n - 1 - i);
}

int main() {
  float *table, *out;
  cudaMalloc((void **)&table, n * sizeof(float));
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaMemset(table, 0, n * sizeof(float));
  bindTable(table);
  reverse<<<n / 256, 256>>>(out); // expect: texture-lifetime
  return cudaDeviceSynchronize();
}
