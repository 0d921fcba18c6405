#include <cuda_runtime.h>

const int n = 1024;

__global__ void toFloat(cudaTextureObject_t counts, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(counts, i);
}

int main() {
  int *counts;
  cudaMalloc((void **)&counts, n * sizeof(int));
  cudaMemset(counts, 0, n * sizeof(int));
  float *out;
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = counts;
  resource.res.linear.desc = cudaCreateChannelDesc<int>();
  resource.res.linear.sizeInBytes = n * sizeof(int);
  cudaTextureDesc sampling = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  toFloat<<<n / 256, 256>>>(tex, out); // expect: texture-fetch-mismatch
  return cudaDeviceSynchronize();
}
