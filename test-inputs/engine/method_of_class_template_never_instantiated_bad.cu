// static-only: it has no main
// A header-style engine: the launch sits in a class template that this file doesn't instantiate.
#include <cuda_runtime.h>

texture<float4> unsorted;

__global__ void permute(float4 *sorted, const int *order) {
  sorted[threadIdx.x] = tex1Dfetch(unsorted, order[threadIdx.x]);
}

template <bool periodic> struct Sorter {
  void reorder(float4 *to, const float4 *from, const int *order, int n) {
    cudaBindTexture(0, unsorted, to, n * sizeof(float4));
    permute<<<1, n>>>(to, order); // expect: texture-write-read
  }
};
