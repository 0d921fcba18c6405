#include <cuda_runtime.h>

const int n = 4096;

__global__ void butterfly(cudaTextureObject_t in, float *data) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float a = tex1Dfetch<float>(in, 2 * i), b = tex1Dfetch<float>(in, 2 * i + 1);
  data[2 * i] = a + b;
  data[2 * i + 1] = a - b;
}

int main() {
  float *data;
  cudaMalloc(&data, 2 * n * sizeof(float));
  cudaMemset(data, 0, 2 * n * sizeof(float));
  cudaResourceDesc resDesc{};
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = data;
  resDesc.res.linear.desc = cudaCreateChannelDesc<float>();
  resDesc.res.linear.sizeInBytes = 2 * n * sizeof(float);
  cudaTextureDesc texDesc{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  butterfly<<<n / 256, 256>>>(tex, data); // expect: texture-in-place
  return cudaDeviceSynchronize();
}
