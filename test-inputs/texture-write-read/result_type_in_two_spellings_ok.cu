// A missing header's type is written with its namespace, and then without.
// static-only: a library, with no main
// allow: analysis-incomplete
#include <absent/status.h>

template <class T> absent::Status blur(T *in, T *out);

using namespace absent;
texture<float> source;

__global__ void smooth(float *out) { out[threadIdx.x] = tex1Dfetch(source, threadIdx.x + 1); }

template <> Status blur<float>(float *in, float *out) {
  cudaBindTexture(0, source, in, 2048);
  smooth<<<1, 256>>>(out);
  return {};
}
