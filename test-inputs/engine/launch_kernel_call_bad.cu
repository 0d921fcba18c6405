#include <cuda_runtime.h>
#include <cstring>

const int n = 4096;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *data, *result;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMalloc((void **)&result, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaResourceDesc res;
  memset(&res, 0, sizeof(res));
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampler;
  memset(&sampler, 0, sizeof(sampler));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  void *arguments[] = {&tex, &data};
  cudaLaunchKernel((void *)reverse, dim3(n / 256), dim3(256), arguments, 0, 0); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
