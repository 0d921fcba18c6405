#include <absent_logging.h>

texture<float> table;

__global__ void lookUp(float *out) {
  out[threadIdx.x] = tex1Dfetch(table, threadIdx.x + 1);
}

int main() {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  cudaBindTexture(0, table, in, 4096);
  lookUp<<<1, 256>>>(out);
}
