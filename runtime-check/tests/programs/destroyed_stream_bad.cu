// The second stream may get the handle of the first, whose work still runs.
#include "view.cuh"

__global__ void fill(float *out) { out[threadIdx.x] = threadIdx.x; }

int main() {
  float *in = zeros(64), *out = zeros(64);
  cudaTextureObject_t view = viewOf(in, 64);
  cudaStream_t first = newStream();
  fill<<<1, 64, 0, first>>>(in);
  cudaStreamDestroy(first);
  cudaStream_t second = newStream();
  smooth<<<1, 64, 0, second>>>(view, out, 64); // expect: texture-stream-race
  return cudaDeviceSynchronize();
}
