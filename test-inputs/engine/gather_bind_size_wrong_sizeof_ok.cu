// static-only: a library, with no main
// The binding's size is the allocation's count times another sizeof; the indices come from memory.
#include <cuda_runtime.h>

texture<float4> corners;

__global__ void pick(float4 *out, const int *which, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = tex1Dfetch(corners, which[i]);
}

void gather(const float4 *points, const int *order, float4 *result, int n) {
  float4 *in, *out;
  int *which;
  cudaMalloc(&in, n * sizeof(float4));
  cudaMalloc(&out, n * sizeof(float4));
  cudaMalloc(&which, n * sizeof(int));
  cudaMemcpy(in, points, n * sizeof(float4), cudaMemcpyHostToDevice);
  cudaMemcpy(which, order, n * sizeof(int), cudaMemcpyHostToDevice);
  cudaBindTexture(0, corners, in, n * sizeof(float4));
  pick<<<(n + 255) / 256, 256>>>(out, which, n);
  cudaMemcpy(result, out, n * sizeof(float4), cudaMemcpyDeviceToHost);
}
