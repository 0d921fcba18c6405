// What the Python programs here call, as a PyTorch extension would.
#include "view.cuh"

extern "C" cudaTextureObject_t view(float *data, int count) { return viewOf(data, count); }

extern "C" int apply(cudaTextureObject_t in, float *out, int count, cudaStream_t stream) {
  smooth<<<count / 256, 256, 0, stream>>>(in, out, count);
  return cudaGetLastError();
}
