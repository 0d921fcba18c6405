// Nothing instantiates the partial specialisation that launches.
// The launch writes another buffer.
// static-only: it has no main
#include <type_traits>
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

template <class Item, int Rank, class = void> struct Flip;
template <class Item, int Rank>
struct Flip<Item *, Rank, std::enable_if_t<Rank == 3>> {
  static void run(float *source, float *target) {
    mirror<<<1, 256>>>(viewOf(source), target);
  }
};
