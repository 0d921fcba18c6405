#include <cuda_runtime.h>
#include <cstring>

const int n = 1024;

__global__ void add(cudaTextureObject_t a, cudaTextureObject_t b, float *sum) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  sum[i] = tex1Dfetch<float>(a, i) + tex1Dfetch<float>(b, i);
}

int main() {
  float *a, *b, *sum;
  cudaMalloc((void **)&a, n * sizeof(float));
  cudaMalloc((void **)&b, n * sizeof(float));
  cudaMalloc((void **)&sum, n * sizeof(float));
  cudaMemset(a, 0, n * sizeof(float));
  cudaResourceDesc resDesc;
  memset(&resDesc, 0, sizeof(resDesc));
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = a;
  resDesc.res.linear.desc = cudaCreateChannelDesc<float>();
  resDesc.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc texDesc;
  memset(&texDesc, 0, sizeof(texDesc));
  cudaTextureObject_t texA = 0;
  cudaCreateTextureObject(&texA, &resDesc, &texDesc, NULL);
  resDesc.res.linear.devPtr = b;
  cudaTextureObject_t texB = 0;
  cudaCreateTextureObject(&texB, &resDesc, &texDesc, NULL);
  cudaMemset(b, 0, n * sizeof(float));
  add<<<n / 256, 256>>>(texA, texB, sum);
  return cudaDeviceSynchronize();
}
