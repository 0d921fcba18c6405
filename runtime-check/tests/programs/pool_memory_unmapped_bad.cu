// The pool gives its memory back before the launch starts, which then crashes.
#include "view.cuh"

__global__ void idle(long long cycles) {
  for (const long long start = clock64(); clock64() - start < cycles;) {
  }
}

int main() {
  float *out = zeros(64), *early;
  cudaMemPool_t pool;
  MUST(cudaDeviceGetDefaultMemPool(&pool, 0));
  MUST(cudaMallocAsync(&early, 256, 0) || cudaMemset(early, 0, 256));
  const cudaTextureObject_t view = viewOf(early, 64);
  // Loading a kernel waits for the device.
  smooth<<<1, 64>>>(viewOf(zeros(64), 64), out, 64);
  idle<<<1, 1>>>(1);
  MUST(cudaDeviceSynchronize());
  idle<<<1, 1>>>(500'000'000);
  smooth<<<1, 64>>>(view, out, 64); // expect: texture-lifetime
  cudaFree(early);
  cudaMemPoolTrimTo(pool, 0);
  cudaDeviceSynchronize();
}
