#include <cuda_runtime.h>

const int n = 4096;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *pinned;
  cudaMallocHost(&pinned, n * sizeof(float));
  for (int k = 0; k < n; k++) pinned[k] = k;
  float *out;
  cudaMalloc(&out, n * sizeof(float));
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = pinned;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampling{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  reverse<<<n / 256, 256>>>(tex, out);
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(tex);
  return cudaFreeHost(pinned);
}
