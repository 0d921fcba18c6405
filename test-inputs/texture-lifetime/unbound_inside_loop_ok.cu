#include <cuda_runtime.h>

const int n = 4096;
texture<float> inputTex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = 0.5f * (tex1Dfetch(inputTex, i) + tex1Dfetch(inputTex, (i + 1) % n));
}

int main() {
  float *input, *out;
  cudaMalloc((void **)&input, n * sizeof(float));
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaMemset(input, 0, n * sizeof(float));
  cudaBindTexture(0, inputTex, input, n * sizeof(float));
  for (int run = 0; run < 5; run++) {
    smooth<<<n / 256, 256>>>(out);
  }
  cudaUnbindTexture(inputTex);
  return cudaDeviceSynchronize() != cudaSuccess;
}
