// The indices come from memory, so the message says "may".
#include <cuda_runtime.h>

const int n = 1024;
texture<float> rankTex;

__global__ void propagate(float *rank, const int *parent) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  rank[i] = 0.85f * tex1Dfetch(rankTex, parent[i]);
}

int main() {
  int hostParent[n];
  for (int k = 0; k < n; k++) hostParent[k] = k / 2;
  float *rank;
  cudaMalloc((void **)&rank, n * sizeof(float));
  cudaMemset(rank, 0, n * sizeof(float));
  int *parent;
  cudaMalloc((void **)&parent, n * sizeof(int));
  cudaMemcpy(parent, hostParent, sizeof hostParent, cudaMemcpyHostToDevice);
  cudaBindTexture(0, rankTex, rank, n * sizeof(float));
  propagate<<<n / 256, 256>>>(rank, parent); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
