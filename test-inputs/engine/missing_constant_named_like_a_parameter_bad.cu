// A missing header's constant has the name of a template's parameter.
// The launch writes what it fetches.
// static-only: it has no main
#include <imaging/sizes.h> // expect: analysis-incomplete
static cudaTextureObject_t viewOf(float *cells) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {cells, cudaCreateChannelDesc<float>(), 1024};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

static float weights[WIDTH];

template <int WIDTH> __global__ void mirror(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, WIDTH - 1 - threadIdx.x);
}

void flip(float *source, float *target) {
  mirror<256><<<1, 256>>>(viewOf(source), source); // expect: texture-write-read
}
