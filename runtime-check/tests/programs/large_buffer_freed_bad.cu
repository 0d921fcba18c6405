// The launch dies, and the device's memory with it.
// says: CUDA_ERROR_ILLEGAL_ADDRESS
#include "view.cuh"

int main() {
  const int n = 1 << 26;
  float *out = zeros(64), *in = zeros(n);
  cudaTextureObject_t view = viewOf(in, n);
  smooth<<<1, 64>>>(view, out, n);
  cudaFree(in);
  smooth<<<1, 64>>>(view, out, n); // expect: texture-lifetime
  return cudaDeviceSynchronize();
}
