// Another kernel has written the memory that is added to.
#include "stages.h"

__global__ void add(float *sums) { sums[blockIdx.x * blockDim.x + threadIdx.x] += threadIdx.x; }

int main() {
  float *data;
  cudaMalloc(&data, bytes);
  produce<<<n / 256, 256>>>(data);
  add<<<n / 256, 256>>>(data);
  consume<<<n / 256, 256>>>(viewOf(data), zeros());
  return cudaDeviceSynchronize();
}
