// par_nosync leaves a fill queued.
#include "stages.h"
#include <thrust/execution_policy.h>
#include <thrust/fill.h>
#include <thrust/reduce.h>

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  cudaStream_t a = nonBlockingStream(), b = nonBlockingStream();
  thrust::fill(thrust::cuda::par_nosync.on(a), data, data + n, 1.f);
  consume<<<n / 256, 256, 0, b>>>(tex, out); // expect: texture-stream-race
  return cudaDeviceSynchronize();
}
