// Only the device pass sees the fetch.
#include <cuda_runtime.h>
#include <cstring>

const int n = 4096;

__host__ __device__ float load(cudaTextureObject_t tex, const float *plain, int i) {
#ifdef __CUDA_ARCH__
  return tex1Dfetch<float>(tex, i);
#else
  return plain[i];
#endif
}

__global__ void flip(cudaTextureObject_t tex, const float *in, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = load(tex, in, n - 1 - i);
}

int main() {
  float *data, *result;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMalloc((void **)&result, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaResourceDesc resource;
  memset(&resource, 0, sizeof(resource));
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampling;
  memset(&sampling, 0, sizeof(sampling));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  flip<<<n / 256, 256>>>(tex, data, data); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
