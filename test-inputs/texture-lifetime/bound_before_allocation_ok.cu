#include <cuda_runtime.h>

const int n = 4096;
texture<float> dataTex;
float *data, *out;

__global__ void reverse(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch(dataTex, n - 1 - i);
}

void bindTextures() { cudaBindTexture(0, dataTex, data, n * sizeof(float)); }

void allocate() {
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
}

int main() {
  allocate();
  bindTextures();
  reverse<<<n / 256, 256>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
