#include <cuda_runtime.h>

const int n = 4096;

template <class Body> __global__ void forEach(Body body) { body(blockIdx.x * blockDim.x + threadIdx.x); }

int main() {
  float *data, *result;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&result, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaResourceDesc rd = {};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = data;
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  rd.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc td = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);
  auto flip = [=] __device__(int i) { data[i] = tex1Dfetch<float>(tex, n - 1 - i); };
  forEach<<<n / 256, 256>>>(flip); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
