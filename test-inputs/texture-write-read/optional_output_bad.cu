#include <cuda_runtime.h>
#include <cstring>

const int n = 4096;

__global__ void residual(cudaTextureObject_t x, float *norm, float *update) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  float r = tex1Dfetch<float>(x, (i + 1) % n) - tex1Dfetch<float>(x, i);
  atomicAdd(norm, r * r);
  if (update != nullptr)
    update[i] = r;
}

int main() {
  float *x, *norm;
  cudaMalloc(&x, n * sizeof(float));
  cudaMalloc(&norm, n * sizeof(float));
  cudaMemset(x, 0, n * sizeof(float));
  cudaMemset(norm, 0, n * sizeof(float));
  cudaResourceDesc rd;
  memset(&rd, 0, sizeof(rd));
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = x;
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  rd.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc td;
  memset(&td, 0, sizeof(td));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);
  residual<<<n / 256, 256>>>(tex, norm, x); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
