// A counter that starts below zero does hand out negative numbers.
#include <cuda_runtime.h>

const int n = 256;
__device__ int debt = -100;

__global__ void shift(cudaTextureObject_t in, float *out) {
  if (atomicAdd(&debt, 1) < 0)
    out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x + 1);
}

cudaTextureObject_t viewOf(float *buffer, int count) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = buffer;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

float *zeros(int count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  cudaMemset(buffer, 0, count * sizeof(float));
  return buffer;
}

int main() {
  float *in = zeros(n);
  shift<<<1, n>>>(viewOf(in, n), zeros(n));
  return cudaDeviceSynchronize();
}
