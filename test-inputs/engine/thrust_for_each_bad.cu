#include <cuda_runtime.h>
#include <cstring>
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>

const int n = 4096;

int main() {
  float *data, *result;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMalloc((void **)&result, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaResourceDesc resDesc;
  memset(&resDesc, 0, sizeof(resDesc));
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = data;
  resDesc.res.linear.desc = cudaCreateChannelDesc<float>();
  resDesc.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc texDesc;
  memset(&texDesc, 0, sizeof(texDesc));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  auto shift = [=] __device__(int i) { data[i] = tex1Dfetch<float>(tex, (i + 1) % n); };
  thrust::counting_iterator<int> first(0);
  thrust::for_each(thrust::device, first, first + n, shift); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
