#include <cuda_runtime.h>
const int n = 2048;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *both;
  cudaMalloc(&both, 2 * n * sizeof(float));
  cudaMemset(both, 0, 2 * n * sizeof(float));
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {both, cudaCreateChannelDesc<float>(), n * sizeof(float)};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t firstHalf;
  cudaCreateTextureObject(&firstHalf, &resource, &sampler, nullptr);
  reverse<<<n / 256, 256>>>(firstHalf, both + n / 2); // expect: texture-write-read
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(firstHalf);
  return cudaFree(both);
}
