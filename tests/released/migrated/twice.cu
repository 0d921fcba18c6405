#include "lut.cuh"
__global__ void doubled(float *out, Lut at) { out[threadIdx.x] = 2 * at(threadIdx.x + 2); }
void twice(float *out) { doubled<<<1, 2, 0, Lut::tex.send(&texObject)>>>(out, Lut()); }
