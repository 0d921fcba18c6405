// A prototype has a missing header's names for the types of its definition.
// The launch writes another buffer.
// static-only: it has no main
#include <imaging/types.h> // expect: analysis-incomplete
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

static void flip(index_t passes, float *source, float *target, real_t *cost);

void run(float *a, float *b) { flip(1, a, b, nullptr); }

static void flip(int passes, float *source, float *target, float *cost) {
  mirror<<<passes, 256>>>(viewOf(source), target);
}
