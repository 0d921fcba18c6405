#include <cuda_runtime.h>
#include <cstdlib>

texture<float> dataTex;

__global__ void copy(float *out, int count) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  if (i < count) out[i] = tex1Dfetch(dataTex, i);
}

int main(int argc, char **argv) {
  int count = argc > 1 ? atoi(argv[1]) : 1000;
  int padded = (count + 255) / 256 * 256;
  float *data, *out;
  cudaMalloc(&data, padded * sizeof(float));
  cudaMalloc(&out, padded * sizeof(float));
  cudaMemset(data, 0, padded * sizeof(float));
  cudaBindTexture(0, dataTex, data, count * sizeof(float));
  copy<<<padded / 256, 256>>>(out, count);
  return cudaDeviceSynchronize();
}
