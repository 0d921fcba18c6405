#include "view.cuh"

int main() {
  cudaStream_t stream = newStream();
  float *in = zeros(64), *out = zeros(64);
  cudaTextureObject_t view = viewOf(in, 64);
  cudaGraphExec_t runnable = instantiate(capture(stream, [&] {
    smooth<<<1, 64, 0, stream>>>(view, out, 64); // expect: texture-lifetime
  }));
  MUST(cudaGraphLaunch(runnable, stream) || cudaFree(in));
  return cudaGraphLaunch(runnable, stream) || cudaDeviceSynchronize();
}
