// A missing header's macro brings its own semicolon.
// The launch writes what it fetches.
// static-only: it has no main
#include <imaging/checks.h> // expect: analysis-incomplete
static cudaTextureObject_t viewOf(float *cells) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {cells, cudaCreateChannelDesc<float>(), 1024};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

__global__ void mirror(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, 255 - threadIdx.x);
}

template <class Size> void flip(float *source, float *target, Size count) {
  requireThat(count == 256)
  mirror<<<1, 256>>>(viewOf(source), source); // expect: texture-write-read
  CHECK_LAUNCH()
}
void run(float *a, float *b) { flip(a, b, 256); }
