#include <cuda_runtime.h>

const int n = 4096;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *data;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaResourceDesc resDesc{};
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = data;
  resDesc.res.linear.desc = cudaCreateChannelDesc<float>();
  resDesc.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc texDesc{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  cudaDeviceReset();
  float *out;
  cudaMalloc((void **)&out, n * sizeof(float));
  reverse<<<n / 256, 256>>>(tex, out); // expect: texture-lifetime
  return cudaDeviceSynchronize() != cudaSuccess;
}
