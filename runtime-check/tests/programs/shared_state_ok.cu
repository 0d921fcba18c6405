// The checked copy of a kernel sees and changes the program's own variables.
#include <cooperative_groups.h>
#include <cstdio>
#include "view.cuh"

__device__ int visits;
__managed__ float seen;
__constant__ float gain[2];
__device__ float table[2] = {1, 2};

__device__ __noinline__ float scaled(cudaTextureObject_t in, int i) {
  return (1 + tex1Dfetch<float>(in, i)) * gain[1] * table[i & 1];
}

__global__ void visit(cudaTextureObject_t in) {
  extern __shared__ float tile[];
  tile[13000 + threadIdx.x] = scaled(in, threadIdx.x);
  atomicAdd(&visits, 1);
  cooperative_groups::this_grid().sync();
  if (threadIdx.x == 0 && blockIdx.x == 0) {
    seen += tile[13001];
    printf("%d\n", visits);
  }
}

int main() {
  cudaTextureObject_t view = viewOf(zeros(1024), 1024);
  const int bytes = 60000;
  cudaFuncSetAttribute(visit, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  for (float factor : {3, 5}) {
    cudaMemcpyToSymbol(gain, &factor, sizeof factor, sizeof factor);
    void *arguments[] = {&view};
    cudaLaunchCooperativeKernel((void *)visit, 2, 1024, arguments, bytes);
  }
  int count = 0;
  cudaMemcpyFromSymbol(&count, visits, sizeof count);
  return count != 4096 || seen != 16;
}
