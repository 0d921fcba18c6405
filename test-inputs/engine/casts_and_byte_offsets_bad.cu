#include <cuda_runtime.h>
#include <cstdint>

const int n = 1024;

__global__ void flip(cudaTextureObject_t in, void *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  static_cast<int *>(out)[i] = __float_as_int(tex1Dfetch<float>(in, n - 1 - i));
}

int main() {
  char *pool;
  cudaMalloc(&pool, 2 * n * sizeof(float) * sizeof(char));
  cudaMemset(pool, 0, 2 * n * sizeof(float) * sizeof(char));
  cudaResourceDesc rd = {};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = reinterpret_cast<float *>(pool);
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  rd.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc td = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);
  uintptr_t second = reinterpret_cast<uintptr_t>(pool) + n;
  flip<<<n / 256, 256>>>(tex, (void *)second); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
