// runtime-miss: only the source tells which buffer is meant
#include <cuda_runtime.h>

const int n = 4096;
texture<float> gridTex;

__global__ void relax(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = 0.5f * (tex1Dfetch(gridTex, i) + tex1Dfetch(gridTex, (i + 1) % n));
}

int main() {
  float *grid[2];
  cudaMalloc(&grid[0], n * sizeof(float));
  cudaMalloc(&grid[1], n * sizeof(float));
  cudaMemset(grid[0], 0, n * sizeof(float));
  float *preview;
  cudaMalloc(&preview, n * sizeof(float));
  int cur = 0;
  cudaBindTexture(0, gridTex, grid[cur], n * sizeof(float));
  relax<<<n / 256, 256>>>(grid[1 - cur]);
  cur = 1 - cur;
  relax<<<n / 256, 256>>>(preview); // expect: texture-stale-binding
  return cudaDeviceSynchronize();
}
