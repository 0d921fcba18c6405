// static-only: its fault needs an argument
#include <stdlib.h>
texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

int main(int argc, char **argv) {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  if (argc < 2) return 1;
  if (atoi(argv[1]) == 1) cudaBindTexture(0, tex, in, 4096);
  if (atoi(argv[1]) == 1) smooth<<<4, 256>>>(out);
  return cudaDeviceSynchronize();
}
