// A kernel adds to fresh memory, which is then fetched.
#include "stages.h"

__global__ void add(float *sums) { sums[blockIdx.x * blockDim.x + threadIdx.x] += threadIdx.x; }

int main() {
  float *data;
  cudaMalloc(&data, bytes);
  add<<<n / 256, 256>>>(data);
  consume<<<n / 256, 256>>>(viewOf(data), zeros()); // expect: texture-unfilled
  return cudaDeviceSynchronize();
}
