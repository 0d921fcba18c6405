#include <cuda_runtime.h>

const int w = 256, h = 64;
texture<float, 2> gridTex;

__global__ void flatten(float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = tex2D(gridTex, x, y);
}

int main() {
  float *grid, *out;
  cudaMalloc(&grid, w * h * sizeof(float));
  cudaMalloc(&out, w * h * sizeof(float));
  cudaMemset(grid, 0, w * h * sizeof(float));
  cudaBindTexture2D(0, gridTex, grid, w, h, w * sizeof(float));
  flatten<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
