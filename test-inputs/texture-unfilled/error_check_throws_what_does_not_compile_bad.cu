// The error check builds its exception with an absent library.
// static-only: a library, with no main
// allow: analysis-incomplete
#include <cuda_runtime.h>
#include <stdexcept>
#include <textkit/format.h>

texture<float> source;

inline void check(cudaError_t status) {
  if (status != cudaSuccess)
    throw std::runtime_error{textkit::format("error %d", status)};
}

__global__ void copy(float *out) { *out = tex1Dfetch(source, 0); }

void run(float *out) {
  float *cells;
  check(cudaMalloc(&cells, 1024));
  check(cudaBindTexture(0, source, cells, 1024));
  copy<<<1, 1>>>(out); // expect: texture-unfilled
}
