// static-only: its fault needs an argument
#include <string.h>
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
  if (strcmp(argv[1], "texture") != 0) cudaBindTexture(0, tex, in, 4096);
  if (strcmp(argv[1], "texture") == 0) smooth<<<4, 256>>>(out); // expect: texture-lifetime
  return cudaDeviceSynchronize();
}
