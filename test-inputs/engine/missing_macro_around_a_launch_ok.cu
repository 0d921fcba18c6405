// A missing header's macro stands at file scope, and also wraps a launch.
// The launch writes another buffer.
// static-only: it has no main
#include <imaging/trace.h> // expect: analysis-incomplete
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

TRACED(flip, 1);

void flip(float *source, float *target) {
  TRACED([&] {
    mirror<<<1, 256>>>(viewOf(source), target);
    return 0;
  }());
}
