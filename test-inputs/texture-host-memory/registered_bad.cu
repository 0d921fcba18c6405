#include <cuda_runtime.h>
#include <cstdlib>

const int n = 4096;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *samples = (float *)aligned_alloc(4096, n * sizeof(float));
  for (int k = 0; k < n; k++) samples[k] = k;
  float *out;
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaResourceDesc resDesc{};
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = samples;
  resDesc.res.linear.desc = cudaCreateChannelDesc<float>();
  resDesc.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc texDesc{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL); // expect: texture-host-memory
  reverse<<<n / 256, 256>>>(tex, out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
