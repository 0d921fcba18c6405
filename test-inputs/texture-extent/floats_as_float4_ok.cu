#include <cuda_runtime.h>

const int n = 1024;
texture<float4> quadTex;

__global__ void sumQuads(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float4 q = tex1Dfetch(quadTex, i);
  out[i] = q.x + q.y + q.z + q.w;
}

int main() {
  float *values, *out;
  cudaMalloc((void **)&values, 4 * n * sizeof(float));
  cudaMalloc((void **)&out, 4 * n * sizeof(float));
  cudaMemset(values, 0, 4 * n * sizeof(float));
  cudaBindTexture(0, quadTex, values, n * sizeof(float4));
  sumQuads<<<n / 256, 256>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
