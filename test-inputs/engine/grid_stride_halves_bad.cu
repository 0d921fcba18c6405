#include <cuda_runtime.h>

const int n = 1 << 16;
texture<float> allTex;

__global__ void differences(float *out) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n - 1; i += blockDim.x * gridDim.x)
    out[i] = tex1Dfetch(allTex, i + 1) - tex1Dfetch(allTex, i);
}

int main() {
  float *all;
  cudaMalloc(&all, 2 * n * sizeof(float));
  cudaMemset(all, 0, 2 * n * sizeof(float));
  cudaBindTexture(0, allTex, all, 2 * n * sizeof(float));
  differences<<<16, 128>>>(all); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
