// A kernel stores its result as a warp matrix.
// static-only: there is no main
#include <mma.h>

texture<float> samples;

__global__ void advance(float *out) {
  float value = tex1Dfetch(samples, 1023 - threadIdx.x);
  using namespace nvcuda::wmma;
  fragment<accumulator, 16, 16, 16, float> tile;
  fill_fragment(tile, value);
  for (int i = 0; i < 4; ++i)
    store_matrix_sync(out + 256 * i, tile, 16, mem_row_major);
}

void run() {
  float *field, *next;
  cudaMalloc(&field, 4096);
  cudaMalloc(&next, 4096);
  cudaMemset(field, 0, 4096);
  cudaBindTexture(0, samples, field, 4096);
  advance<<<1, 32>>>(next);
  cudaBindTexture(0, samples, next, 4096);
  advance<<<1, 32>>>(field);
}
