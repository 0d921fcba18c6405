#include <cuda_runtime.h>

const int n = 4096;
struct Params { cudaTextureObject_t in; float *out; };
__constant__ Params params;

__global__ void flip() {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  params.out[i] = tex1Dfetch<float>(params.in, n - 1 - i);
}

int main() {
  float *data, *result;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMalloc((void **)&result, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  Params host;
  cudaResourceDesc res{};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampler{};
  cudaCreateTextureObject(&host.in, &res, &sampler, nullptr);
  host.out = result;
  cudaMemcpyToSymbol(params, &host, sizeof host);
  flip<<<n / 256, 256>>>();
  return cudaDeviceSynchronize() != cudaSuccess;
}
