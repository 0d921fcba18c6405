// A macro tests the architecture.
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

#define AT_LEAST(arch) (__CUDA_ARCH__ >= (arch))
__global__ void mirror(cudaTextureObject_t in, float *first, float *second) {
#if AT_LEAST(500)
  float *out = first;
#else
  float *out = second;
#endif
  out[threadIdx.x] = tex1Dfetch<float>(in, 255 - threadIdx.x);
}

void flip(float *source, float *target) {
  mirror<<<1, 256>>>(viewOf(source), target, source);
}
