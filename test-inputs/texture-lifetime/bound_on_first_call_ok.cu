#include <cuda_runtime.h>

const int n = 4096;
texture<float> tableTex;

__global__ void reverse(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tableTex, n - 1 - i);
}

void lookUp(float *out) {
  static float *table = nullptr;
  if (!table) {
    cudaMalloc((void **)&table, n * sizeof(float));
    cudaMemset(table, 0, n * sizeof(float));
    cudaBindTexture(0, tableTex, table, n * sizeof(float));
  }
  reverse<<<n / 256, 256>>>(out);
}

int main() {
  float *out;
  cudaMalloc((void **)&out, n * sizeof(float));
  for (int k = 0; k < 4; k++) lookUp(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
