#pragma once
extern texture<float> table;
struct Look { __device__ float operator()(int i) const { return tex1Dfetch(table, i); } };
void addAgain(float *out);
__global__ void addOwn(float *out);
void bindOwn(const float *values);
