// The pointer walks through the buffer, which stays bound as a whole.
#include <cuda_runtime.h>

const int n = 1024, rows = 8;
texture<float> tableTex;

__global__ void minusFirstRow(const float *row, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] += row[i] - tex1Dfetch(tableTex, i);
}

int main() {
  float *row, *out;
  cudaMalloc(&row, rows * n * sizeof(float));
  cudaMalloc(&out, rows * n * sizeof(float));
  cudaMemset(row, 0, rows * n * sizeof(float));
  cudaMemset(out, 0, rows * n * sizeof(float));
  cudaBindTexture(0, tableTex, row, rows * n * sizeof(float));
  for (int r = 0; r < rows; r++, row += n)
    minusFirstRow<<<n / 256, 256>>>(row, out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
