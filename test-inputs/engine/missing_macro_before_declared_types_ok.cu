// A missing header's macros stand before a class, a template parameter and a constructor.
// The launch writes another buffer.
// static-only: it has no main
#include <imaging/config.h> // expect: analysis-incomplete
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

struct Plane {
  IMAGING_CONSTEXPR Plane(float *cells) : cells(cells) {}
  float *cells;
};
template <class Item> IMAGING_INLINE Item same(Item value) { return value; }
IMAGING_API Plane planeOf(float *cells) { return same(Plane(cells)); }

template <class Item> void flip(Item source, Item target) {
  mirror<<<1, 256>>>(viewOf(source.cells), target.cells);
}
void run(float *a, float *b) { flip(planeOf(a), planeOf(b)); }
