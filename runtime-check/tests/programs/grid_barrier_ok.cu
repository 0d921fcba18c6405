// A plain launch whose blocks fill the GPU and wait for each other.
// args: --require-checked
// says: "instrumented": 1
#include "view.cuh"

__device__ unsigned arrived;

__global__ void exchange(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x);
  if (threadIdx.x == 0)
    for (atomicAdd(&arrived, 1); *(volatile unsigned *)&arrived < gridDim.x;) {
    }
  __syncthreads();
}

int main() {
  int perProcessor, processors;
  cudaOccupancyMaxActiveBlocksPerMultiprocessor(&perProcessor, exchange, 256, 0);
  cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0);
  float *block = zeros(512);
  exchange<<<perProcessor * processors, 256>>>(viewOf(block, 256), block + 256);
  return cudaDeviceSynchronize();
}
