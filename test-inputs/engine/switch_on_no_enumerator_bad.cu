// The stage may be no enumerator, so no case picks the spare buffer.
// static-only: it has no main
#include <cuda_runtime.h>

enum Stage { Blur = 1, Sharpen = 2 };
texture<float> source;

__global__ void shift(float *out) { out[threadIdx.x] = tex1Dfetch(source, threadIdx.x + 1); }

void filter(bool blurs) {
  float *image, *spare;
  cudaMalloc(&image, 4096);
  cudaMalloc(&spare, 4096);
  cudaMemset(image, 0, 4096);
  cudaBindTexture(nullptr, source, image, 4096);
  Stage stage = {};
  if (blurs) stage = Blur;
  float *out = image;
  switch (stage) {
  case Blur:
  case Sharpen:
    out = spare;
  }
  shift<<<1, 64>>>(out); // expect: texture-write-read
}
