#include "missing.h"
texture<float> input;
__global__ void copy(float *out) { out[0] = FETCH(input, 0); } // refused: input: 'FETCH', which is not in
void run(float *data, float *out) {
  cudaBindTexture(0, input, data, 4);
  copy<<<1, 1>>>(out);
}
