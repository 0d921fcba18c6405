// static-only: it needs arguments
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
  cudaBindTexture(0, tex, in, 4096);
  float *spare[16], *to;
  for (float *&each : spare) cudaMalloc(&each, 4096);
  switch (atoi(argv[1])) {
  case 0: to = out; break;
  case 1: to = spare[0]; break;
  case 2: to = spare[1]; break;
  case 3: to = spare[2]; break;
  case 4: to = spare[3]; break;
  case 5: to = spare[4]; break;
  case 6: to = spare[5]; break;
  case 7: to = spare[6]; break;
  case 8: to = spare[7]; break;
  case 9: to = spare[8]; break;
  case 10: to = spare[9]; break;
  case 11: to = spare[10]; break;
  case 12: to = spare[11]; break;
  case 13: to = spare[12]; break;
  case 14: to = spare[13]; break;
  case 15: to = spare[14]; break;
  case 16: to = spare[15]; break;
  default: return 1;
  }
  smooth<<<4, 256>>>(to);
  return cudaDeviceSynchronize();
}
