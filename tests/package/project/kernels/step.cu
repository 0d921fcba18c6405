#include <step.h>

texture<float> Field;

__global__ void shift(float *Out) {
  Out[threadIdx.x] = tex1Dfetch(Field, threadIdx.x + 1);
}

void step(float *In, float *Out) {
  cudaBindTexture(nullptr, Field, In, 4096);
  shift<<<1, 256>>>(Out);
}
