#include <cuda_runtime.h>

const int n = 4096;
texture<float> aTex, bTex;

__global__ void product(float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch(aTex, i) * tex1Dfetch(bTex, i);
}

int main() {
  float *a, *b, *out;
  cudaMalloc(&a, n * sizeof(float));
  cudaMalloc(&b, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(a, 0, n * sizeof(float));
  cudaMemset(b, 0, n * sizeof(float));
  cudaBindTexture(0, aTex, a);
  cudaBindTexture(0, bTex, b, cudaCreateChannelDesc<float>());
  product<<<n / 256, 256>>>(out);
  return cudaDeviceSynchronize();
}
