#include <cstring>
#include "src/memory.h"

const int n = 1024;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *table = allocateZeros(n, Place::Host);
  float *out = allocateZeros(n, Place::Device);
  cudaResourceDesc resDesc;
  memset(&resDesc, 0, sizeof(resDesc));
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = table;
  resDesc.res.linear.desc = cudaCreateChannelDesc<float>();
  resDesc.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc texDesc;
  memset(&texDesc, 0, sizeof(texDesc));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL); // expect: texture-host-memory
  reverse<<<n / 256, 256>>>(tex, out);
  return cudaDeviceSynchronize();
}
