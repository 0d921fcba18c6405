// The guard on x is what keeps the indices of two rows apart.
#include <cuda_runtime.h>
#include <cstdlib>

texture<float> depthTex;

__global__ void clampDepth(float *depth, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  int at = __mul24(y, width) + x;
  depth[at] = fminf(tex1Dfetch(depthTex, at), 10.0f);
}

int main(int argc, char **argv) {
  int width = argc > 1 ? atoi(argv[1]) : 300, height = 200;
  float *depth;
  cudaMalloc((void **)&depth, width * height * sizeof(float));
  cudaMemset(depth, 0, width * height * sizeof(float));
  cudaBindTexture(0, depthTex, depth, width * height * sizeof(float));
  dim3 block(16, 16), grid((width + 15) / 16, (height + 15) / 16);
  clampDepth<<<grid, block>>>(depth, width, height); // expect: texture-in-place
  return cudaDeviceSynchronize() != cudaSuccess;
}
