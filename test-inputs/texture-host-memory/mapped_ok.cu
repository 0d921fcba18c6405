#include <cuda_runtime.h>
#include <cstring>

const int n = 4096;
texture<float> zeroCopyTex;

__global__ void reverse(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(zeroCopyTex, n - 1 - i);
}

int main() {
  cudaSetDeviceFlags(cudaDeviceMapHost);
  float *onHost, *onDevice;
  cudaHostAlloc((void **)&onHost, n * sizeof(float), cudaHostAllocMapped);
  cudaHostGetDevicePointer((void **)&onDevice, onHost, 0);
  cudaBindTexture(0, zeroCopyTex, onDevice, n * sizeof(float));
  memset(onHost, 0, n * sizeof(float));
  float *out;
  cudaMalloc((void **)&out, n * sizeof(float));
  reverse<<<n / 256, 256>>>(out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
