#include <cuda_runtime.h>

const int n = 1024;
texture<float> historyTex;

__global__ void blend(float *out, int step) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = step > 0 ? tex1Dfetch(historyTex, i) + 1 : 0;
}

int main() {
  float *history, *out;
  cudaMalloc(&history, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaBindTexture(0, historyTex, history, n * sizeof(float));
  for (int step = 0; step < 8; step++) {
    blend<<<n / 256, 256>>>(out, step);
    cudaMemcpy(history, out, n * sizeof(float), cudaMemcpyDeviceToDevice);
  }
  return cudaDeviceSynchronize();
}
