#include <cuda_runtime.h>

const int n = 4096;
texture<float> maskTex;

__global__ void scale(float *data, bool masked) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  data[i] *= masked ? tex1Dfetch(maskTex, i) : 2.0f;
}

int main() {
  float *data;
  cudaMalloc(&data, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  scale<<<n / 256, 256>>>(data, false);
  return cudaDeviceSynchronize();
}
