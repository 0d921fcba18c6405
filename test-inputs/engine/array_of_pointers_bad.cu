#include <cuda_runtime.h>

const int n = 1024, stages = 3;
texture<float> stageTex;

__global__ void smooth(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = 0.5f * (tex1Dfetch(stageTex, i) + tex1Dfetch(stageTex, (i + 1) % n));
}

int main() {
  float *buffers[stages + 1];
  for (int s = 0; s <= stages; s++) {
    cudaMalloc(&buffers[s], n * sizeof(float));
    cudaMemset(buffers[s], 0, n * sizeof(float));
  }
  for (int s = 0; s < stages; s++) {
    cudaBindTexture(0, stageTex, buffers[s], n * sizeof(float));
    smooth<<<n / 256, 256>>>(buffers[s]); // expect: texture-write-read
  }
  return cudaDeviceSynchronize() != cudaSuccess;
}
