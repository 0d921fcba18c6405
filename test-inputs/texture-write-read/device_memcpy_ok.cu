#include <cuda_runtime.h>
#include <cstring>

const int n = 2048;

__global__ void shiftRecords(cudaTextureObject_t in, float4 *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  float4 record = tex1Dfetch<float4>(in, (i + 1) % n);
  memcpy(out + i, &record, sizeof record);
}

int main() {
  float4 *records, *shifted;
  cudaMalloc(&records, n * sizeof(float4));
  cudaMalloc(&shifted, n * sizeof(float4));
  cudaMemset(records, 0, n * sizeof(float4));
  cudaResourceDesc res;
  memset(&res, 0, sizeof(res));
  res.resType = cudaResourceTypeLinear;
  res.res.linear = {records, cudaCreateChannelDesc<float4>(), n * sizeof(float4)};
  cudaTextureDesc sampler;
  memset(&sampler, 0, sizeof(sampler));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  shiftRecords<<<n / 256, 256>>>(tex, shifted);
  return cudaDeviceSynchronize();
}
