#include <cuda_runtime.h>

texture<float> dataTex;

__global__ void first(float *out) { out[threadIdx.x] = tex1Dfetch(dataTex, threadIdx.x); }

int main(int argc, char **) {
  size_t count = 4096 * argc, bytes = count * sizeof(float);
  float *data, *out;
  cudaMalloc((void **)&data, bytes);
  cudaMemset(data, 0, bytes);
  cudaMalloc((void **)&out, 32 * sizeof(float));
  cudaBindTexture(0, dataTex, data, bytes);
  first<<<1, 32>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
