#include <cuda_runtime.h>

const int n = 4096, skip = 1024;

__global__ void head(cudaTextureObject_t in, float *out) { out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x); }

int main() {
  float *data, *out;
  cudaMalloc(&data, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaResourceDesc rd{};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = data + skip;
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  rd.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc td{};
  cudaTextureObject_t tail = 0;
  cudaCreateTextureObject(&tail, &rd, &td, nullptr); // expect: texture-extent
  head<<<1, 256>>>(tail, out);
  return cudaDeviceSynchronize();
}
