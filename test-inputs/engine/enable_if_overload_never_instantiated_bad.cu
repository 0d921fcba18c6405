// Nothing instantiates the overload that launches.
// The launch writes what it fetches.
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

enum Axis { Across, Down, Deep };
template <Axis Along, class Item>
std::enable_if_t<Along == Down && std::is_same<Item, double>::value>
flip(float *source, float *target) {
  mirror<<<1, 256>>>(viewOf(source), source); // expect: texture-write-read
}
