// An undeclared macro that only takes a status has not bound the texture.
// static-only: its header is missing
// allow: analysis-incomplete
#include "project/set_up.h"

texture<float> samples;

__global__ void copy(float *out) { out[threadIdx.x] = tex1Dfetch(samples, threadIdx.x); }

int main() {
  float *out;
  SAFE_CALL(cudaMalloc(&out, 1024));
  copy<<<1, 256>>>(out); // expect: texture-lifetime
}
