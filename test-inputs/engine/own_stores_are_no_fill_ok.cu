// The launch writes one half, and fetches the other.
#include <cuda_runtime.h>

texture<float> tex;

__global__ void mirror(float *all) { all[512 + threadIdx.x] = tex1Dfetch(tex, threadIdx.x); }

int main() {
  float *all;
  cudaMalloc(&all, 4096);
  cudaMemset(all, 0, 4096);
  cudaBindTexture(0, tex, all, 4096);
  mirror<<<1, 256>>>(all);
  return cudaDeviceSynchronize();
}
