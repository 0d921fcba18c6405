// One member template lacks the keyword, and one repeats its parameter.
// The launch writes another buffer.
// static-only: it has no main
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

struct Planes {
  float *cells[2];
  template <int Index> float *plane();
};
template <int Index> float *Planes::plane<Index>() { return cells[Index]; }

template <class Set> void flip(Set *set) {
  mirror<<<1, 256>>>(viewOf(set->plane<0>()), set->plane<1>());
}
void run(Planes *planes) { flip(planes); }
