// The buffer is on the host only when the texture is not used.
#include <cuda_runtime.h>
#include <cstdlib>

const int n = 1024;
texture<float> dataTex;

__global__ void reverse(float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch(dataTex, n - 1 - i);
}

int main(int argc, char **) {
  bool useGpu = argc < 2;
  float *data;
  if (useGpu) {
    cudaMalloc((void **)&data, n * sizeof(float));
    cudaMemset(data, 0, n * sizeof(float));
  } else {
    data = (float *)calloc(n, sizeof(float));
  }
  if (!useGpu) return data[0] != 0;
  float *out;
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaBindTexture(0, dataTex, data, n * sizeof(float));
  reverse<<<n / 256, 256>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
