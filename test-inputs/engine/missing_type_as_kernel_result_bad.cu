// The kernel's result is a missing header's name for void.
// The launch writes what it fetches.
// static-only: it has no main
#include <imaging/traits.h> // expect: analysis-incomplete
static cudaTextureObject_t viewOf(float *cells) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {cells, cudaCreateChannelDesc<float>(), 1024};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

template <class Item>
static __global__ typename traits::When<(sizeof(Item) > 2)>::type
mirror(cudaTextureObject_t in, Item *out) {
  out[threadIdx.x] = tex1Dfetch<Item>(in, 255 - threadIdx.x);
}

void flip(float *source, float *target) {
  mirror<<<1, 256>>>(viewOf(source), source); // expect: texture-write-read
}
