// static-only: a header is missing
// The macro that spells Fortran entry names comes from a header that configure writes.
#include <cuda_runtime.h>
#include "generated_names.h" // expect: analysis-incomplete

texture<float> pressure;

__global__ void stiffness(float *force, const int *node) {
  atomicAdd(force + node[threadIdx.x], tex1Dfetch(pressure, node[threadIdx.x]));
}

extern "C" void FORTRAN_NAME(apply_stiffness, APPLY_STIFFNESS)(float *field, float *force, const int *node, int *n) {
  cudaBindTexture(0, pressure, force, *n * sizeof(float));
  stiffness<<<1, *n>>>(force, node); // expect: texture-write-read
}
