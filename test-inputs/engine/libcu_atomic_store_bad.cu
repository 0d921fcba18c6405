// A kernel stores its result through an atomic_ref.
// static-only: there is no main
#include <cuda/atomic>

texture<float> samples;

__global__ void advance(float *out) {
  float value = tex1Dfetch(samples, 1023 - threadIdx.x);
  cuda::atomic_ref<float, cuda::thread_scope_device> cell(out[threadIdx.x]);
  cell.store(value, cuda::memory_order_relaxed);
}

void run() {
  float *field, *next;
  cudaMalloc(&field, 4096);
  cudaMalloc(&next, 4096);
  cudaMemset(field, 0, 4096);
  cudaBindTexture(0, samples, field, 4096);
  advance<<<1, 1024>>>(field); // expect: texture-write-read
}
