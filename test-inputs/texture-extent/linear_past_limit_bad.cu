// static-only: it needs 2 GB, and the limit differs between devices
#include <cuda_runtime.h>

const size_t count = size_t(1) << 31;

__global__ void head(cudaTextureObject_t in, int *out) { out[threadIdx.x] = tex1Dfetch<unsigned char>(in, threadIdx.x); }

int main() {
  unsigned char *genome;
  cudaMalloc(&genome, count * sizeof(unsigned char));
  cudaMemset(genome, 0, count * sizeof(unsigned char));
  int *out;
  cudaMalloc(&out, 32 * sizeof(int));
  cudaResourceDesc resDesc = {};
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = genome;
  resDesc.res.linear.desc = cudaCreateChannelDesc<unsigned char>();
  resDesc.res.linear.sizeInBytes = count * sizeof(char);
  cudaTextureDesc texDesc = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL); // expect: texture-extent
  head<<<1, 32>>>(tex, out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
