// cudaMemset returns only when managed memory is filled.
#include "view.cuh"

int main() {
  cudaStream_t side = newStream();
  float *data, *out = zeros(64);
  MUST(cudaMallocManaged(&data, 256));
  cudaTextureObject_t view = viewOf(data, 64);
  cudaMemset(data, 0, 256);
  smooth<<<1, 64, 0, side>>>(view, out, 64);
  return cudaDeviceSynchronize();
}
