// A kernel stores its result through CUB.
// static-only: there is no main
#include <cub/cub.cuh>

texture<float> samples;

__global__ void advance(float *out) {
  float value = tex1Dfetch(samples, 1023 - threadIdx.x);
  float items[4] = {value, value, value, value};
  cub::BlockStore<float, 256, 4, cub::BLOCK_STORE_STRIPED>().Store(out, items);
}

void run() {
  float *field, *next;
  cudaMalloc(&field, 4096);
  cudaMalloc(&next, 4096);
  cudaMemset(field, 0, 4096);
  cudaBindTexture(0, samples, field, 4096);
  advance<<<1, 256>>>(next);
  cudaBindTexture(0, samples, next, 4096);
  advance<<<1, 256>>>(field);
}
