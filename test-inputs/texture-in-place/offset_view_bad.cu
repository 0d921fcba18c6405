// The index differs from the store's by just the offset of the binding.
#include <cuda_runtime.h>
#include <cstring>

const int n = 2048;

__global__ void negateUpper(cudaTextureObject_t upper, float *all) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  all[n + i] = -tex1Dfetch<float>(upper, i);
}

int main() {
  float *all;
  cudaMalloc((void **)&all, 2 * n * sizeof(float));
  cudaMemset(all, 0, 2 * n * sizeof(float));
  cudaResourceDesc resource;
  memset(&resource, 0, sizeof(resource));
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = all + n;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampling;
  memset(&sampling, 0, sizeof(sampling));
  cudaTextureObject_t upper = 0;
  cudaCreateTextureObject(&upper, &resource, &sampling, NULL);
  negateUpper<<<n / 256, 256>>>(upper, all); // expect: texture-in-place
  return cudaDeviceSynchronize() != cudaSuccess;
}
