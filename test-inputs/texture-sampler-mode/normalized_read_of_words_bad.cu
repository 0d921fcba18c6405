#include <cuda_runtime.h>

const int n = 1024;
typedef unsigned int Sample;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  Sample *samples;
  cudaMalloc((void **)&samples, n * sizeof(Sample));
  cudaMemset(samples, 0, n * sizeof(Sample));
  float *out;
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = samples;
  resource.res.linear.desc = cudaCreateChannelDesc<Sample>();
  resource.res.linear.sizeInBytes = n * sizeof(Sample);
  cudaTextureDesc sampling{};
  sampling.readMode = cudaReadModeNormalizedFloat;
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  reverse<<<n / 256, 256>>>(tex, out); // expect: texture-sampler-mode
  return cudaDeviceSynchronize() != cudaSuccess;
}
