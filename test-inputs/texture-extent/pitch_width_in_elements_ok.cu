#include <cuda_runtime.h>

texture<float, 2> heights;

__global__ void lastColumn(float *out, int w) { out[threadIdx.x] = tex2D(heights, w - 1, threadIdx.x); }

int main(int argc, char **) {
  int w = 1000 * argc, h = 10;
  float *grid, *out;
  size_t pitch;
  cudaMallocPitch(&grid, &pitch, w * sizeof(float), h);
  cudaMalloc(&out, h * sizeof(float));
  cudaMemset(grid, 0, pitch * h);
  cudaBindTexture2D(0, heights, grid, w, h, pitch);
  lastColumn<<<1, h>>>(out, w);
  return cudaDeviceSynchronize();
}
