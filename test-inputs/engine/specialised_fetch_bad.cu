// The program specialises a fetch for a type of its own.
// The launch writes what it fetches.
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

struct Height {
  float metres;
};
template <> __device__ Height tex1Dfetch<Height>(cudaTextureObject_t in, int x) {
  return {tex1Dfetch<float>(in, x)};
}
__global__ void mirror(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<Height>(in, 255 - threadIdx.x).metres;
}

void flip(float *source, float *target) {
  mirror<<<1, 256>>>(viewOf(source), source); // expect: texture-write-read
}
