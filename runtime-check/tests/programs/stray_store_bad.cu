// The offset is loaded, so only the launch shows where the stores go. The next gets a shadow.
// says: went outside the ranges
// says: "instrumented": 1, "cleared": 0, "unchecked": 1
#include "view.cuh"

__device__ int distance;

__global__ void offset(cudaTextureObject_t in, float *base) { base[distance + (int)threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x ^ 1); }

int main() {
  float *base = zeros(64), *data = zeros(64);
  int apart = data - base;
  cudaMemcpyToSymbol(distance, &apart, sizeof apart);
  cudaTextureObject_t view = viewOf(data, 64);
  for (int i = 0; i < 2; i++) {
    offset<<<1, 64>>>(view, base); // expect: texture-write-read
    cudaDeviceSynchronize();
  }
}
