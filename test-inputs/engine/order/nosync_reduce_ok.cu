// A reduction waits, whatever its policy.
#include "stages.h"
#include <thrust/execution_policy.h>
#include <thrust/fill.h>
#include <thrust/reduce.h>

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  cudaStream_t a = nonBlockingStream(), b = nonBlockingStream();
  thrust::fill(thrust::cuda::par_nosync.on(a), data, data + n, 1.f);
  thrust::reduce(thrust::cuda::par_nosync.on(a), data, data + n);
  consume<<<n / 256, 256, 0, b>>>(tex, out);
  return cudaDeviceSynchronize();
}
