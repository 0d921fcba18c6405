// Two units fetch one reference in a functor. Each also has its own of one name.
#include <cstdio>
#include "shared.cuh"
texture<float> table;
static texture<float> own;
__global__ void first(float *out) { out[threadIdx.x] = Look()(threadIdx.x) + tex1Dfetch(own, threadIdx.x); }
static float *upload(float first) {
  float host[2] = {first, first + 1}, *device;
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);
  return device;
}
int main() {
  float *out = upload(0), got[2] = {0};
  cudaBindTexture(0, table, upload(1), 8);
  cudaBindTexture(0, own, upload(20), 8);
  bindOwn(upload(300));
  first<<<1, 2>>>(out);
  addAgain(out);
  addOwn<<<1, 2>>>(out);
  cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost);
  printf("%g %g\n", got[0], got[1]);
}
