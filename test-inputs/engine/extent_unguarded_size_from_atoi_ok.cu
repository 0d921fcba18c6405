// static-only: it needs arguments
#include <stdlib.h>
texture<float> tex;

__global__ void copy(float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i);
}

int main(int argc, char **argv) {
  int n = atoi(argv[1]);
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(in, 0, n * sizeof(float));
  cudaBindTexture(0, tex, in, n * sizeof(float));
  copy<<<n / 256, 256>>>(out, n);
  return cudaDeviceSynchronize();
}
