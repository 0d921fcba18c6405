// nvcc: -arch=native
// allow: texture-write-read
#include <utility>
#include "view.cuh"

__global__ void plane(cudaTextureObject_t in, float *out) { out[threadIdx.x] = tex2D<float>(in, threadIdx.x, 0); }

int main() {
  float *a = zeros(64), *b = zeros(64), *out = zeros(64);
  cudaTextureObject_t view = viewOf(a, 64);
  plane<<<1, 64>>>(view, out); // expect: texture-fetch-mismatch
  for (int step = 0; step < 2; step++) {
    smooth<<<1, 64>>>(view, b, 64); // expect: texture-stale-binding
    std::swap(a, b);
  }
  cudaDeviceSynchronize();
  cudaMemsetAsync(a, 0, 256, newStream());
  smooth<<<1, 64, 0, newStream()>>>(view, out, 64); // expect: texture-stream-race
  cudaFree(a);
  smooth<<<1, 64>>>(view, out, 64); // expect: texture-lifetime
  return cudaDeviceSynchronize();
}
