// Both sizes of the launch are braced lists.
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

template <int Width> void flip(float *source, float *target) {
  mirror<<<{1, 1, 1}, {Width}, 0>>>(viewOf(source), target);
}
