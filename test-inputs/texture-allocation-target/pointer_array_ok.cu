#include <cuda_runtime.h>
#include <cstdlib>
#include <vector>

const int levels = 4;

int main() {
  float *pyramid[levels];
  for (int l = 0; l < levels; l++)
    cudaMalloc((void **)(pyramid + l), (4096 >> l) * sizeof(float));

  float *single[1];
  cudaMalloc((void **)single, 1024);

  float **perDevice = (float **)malloc(2 * sizeof(float *));
  cudaMalloc((void **)perDevice, 1024);
  cudaMalloc((void **)&perDevice[1], 1024);

  std::vector<float *> tiles(3);
  cudaMalloc(tiles.data() + 2, 1024);
  return cudaDeviceSynchronize() != cudaSuccess;
}
