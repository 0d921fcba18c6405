#include <cuda_runtime.h>

const int n = 1024;
texture<float> massTex, chargeTex;

__global__ void ratio(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch(chargeTex, i) / (1 + tex1Dfetch(massTex, i));
}

__global__ void setTo(float *p, float v) { p[blockIdx.x * blockDim.x + threadIdx.x] = v; }

int main() {
  float *tmp, *out;
  cudaMalloc(&out, n * sizeof(float));
  cudaMalloc(&tmp, n * sizeof(float));
  setTo<<<n / 256, 256>>>(tmp, 2);
  cudaBindTexture(0, massTex, tmp, n * sizeof(float));
  cudaMalloc(&tmp, n * sizeof(float));
  setTo<<<n / 256, 256>>>(tmp, 3);
  cudaBindTexture(0, chargeTex, tmp, n * sizeof(float));
  ratio<<<n / 256, 256>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
