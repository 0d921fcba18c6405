// The launch fetches the interior and writes only the ghost cells after it.
#include <cuda_runtime.h>
#include <cstring>

const int n = 4096, ghosts = 32;

__global__ void wrapAround(cudaTextureObject_t cells, float *all) {
  all[n + threadIdx.x] = tex1Dfetch<float>(cells, threadIdx.x);
}

int main() {
  float *all;
  cudaMalloc(&all, (n + ghosts) * sizeof(float));
  cudaMemset(all, 0, (n + ghosts) * sizeof(float));
  cudaResourceDesc resDesc;
  memset(&resDesc, 0, sizeof(resDesc));
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = all;
  resDesc.res.linear.desc = cudaCreateChannelDesc<float>();
  resDesc.res.linear.sizeInBytes = (n + ghosts) * sizeof(float);
  cudaTextureDesc texDesc;
  memset(&texDesc, 0, sizeof(texDesc));
  cudaTextureObject_t cells = 0;
  cudaCreateTextureObject(&cells, &resDesc, &texDesc, NULL);
  wrapAround<<<1, ghosts>>>(cells, all);
  return cudaDeviceSynchronize();
}
