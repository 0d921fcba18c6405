// static-only: it needs two GPUs
#include <cuda_runtime.h>

texture<float> input;

__global__ void reverse(float *out) {
  out[threadIdx.x] = tex1Dfetch(input, 255 - threadIdx.x);
}

int main() {
  float *in, *out;
  cudaMallocManaged(&in, 1024);
  cudaMallocManaged(&out, 1024);
  cudaMemset(in, 0, 1024);
  cudaBindTexture(nullptr, input, in, 1024);
  cudaSetDevice(1);
  reverse<<<1, 256>>>(out); // expect: texture-device
  return cudaDeviceSynchronize();
}
