// runtime-allow: texture-stale-binding
#include <cuda_runtime.h>

const int n = 4096;
texture<float> tex0, tex1;

template <int Which> __device__ float fetch(int i);
template <> __device__ float fetch<0>(int i) { return tex1Dfetch(tex0, i); }
template <> __device__ float fetch<1>(int i) { return tex1Dfetch(tex1, i); }

template <int From> __global__ void sweep(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = fetch<From>(i ^ 1);
}

int main() {
  float *even, *odd;
  cudaMalloc((void **)&even, n * sizeof(float));
  cudaMalloc((void **)&odd, n * sizeof(float));
  cudaMemset(even, 0, n * sizeof(float));
  cudaBindTexture(0, tex0, even, n * sizeof(float));
  cudaBindTexture(0, tex1, odd, n * sizeof(float));
  sweep<0><<<n / 256, 256>>>(odd);
  sweep<0><<<n / 256, 256>>>(even); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
