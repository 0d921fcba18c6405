#include <cuda_runtime.h>
#include <cstring>

const int n = 4096;

static cudaTextureObject_t wrap(float *data, size_t count) {
  cudaResourceDesc res;
  memset(&res, 0, sizeof(res));
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler;
  memset(&sampler, 0, sizeof(sampler));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  return tex;
}

__global__ void flip(const cudaTextureObject_t *textures, int which, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(textures[which], n - 1 - i);
}

int main() {
  float *a, *b;
  cudaMalloc((void **)&a, n * sizeof(float));
  cudaMalloc((void **)&b, n * sizeof(float));
  cudaMemset(a, 0, n * sizeof(float));
  cudaMemset(b, 0, n * sizeof(float));
  cudaTextureObject_t handles[] = {wrap(a, n), wrap(b, n)}, *table;
  cudaMalloc(&table, sizeof handles);
  cudaMemcpy(table, handles, sizeof handles, cudaMemcpyHostToDevice);
  flip<<<n / 256, 256>>>(table, 0, b);
  return cudaDeviceSynchronize() != cudaSuccess;
}
