// A matrix of an absent library is the host side of a copy, and its pointer is then stored for binding.
// static-only: its types and functions are not declared
// allow: analysis-incomplete
#include <pixelkit/matrix.h>
#include <cuda_runtime.h>

texture<float> weights;

__global__ void apply(float *out) { out[threadIdx.x] = tex1Dfetch(weights, threadIdx.x); }

int main() {
  pk::Matrix table = pk::Matrix(1, 256);
  pk::readInto("weights", table);
  float *onDevice, *out, *levels[1];
  cudaMalloc(&onDevice, 1024);
  cudaMalloc(&out, 1024);
  cudaMemcpy(onDevice, (float *)table.ptr(), 1024, cudaMemcpyHostToDevice);
  levels[0] = (float *)table.ptr();
  cudaBindTexture(0, weights, levels[0], 1024); // expect: texture-host-memory
  apply<<<1, 256>>>(out);
  return cudaDeviceSynchronize();
}
