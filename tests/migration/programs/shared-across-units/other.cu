#include "shared.cuh"
texture<float> own;
__global__ void again(float *out) { out[threadIdx.x] += Look()(threadIdx.x); }
__global__ void addOwn(float *out) { out[threadIdx.x] += tex1Dfetch(own, threadIdx.x); }
void addAgain(float *out) { again<<<1, 2>>>(out); }
void bindOwn(const float *values) { cudaBindTexture(0, own, values, 8); }
