// Both set-up methods make the texture from the buffer that the step writes.
// static-only: a library, with no main
#include <cuda_runtime.h>
static cudaTextureObject_t viewOf(float *cells, size_t count) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {cells, cudaCreateChannelDesc<float>(), count * sizeof(float)};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}
__global__ void blur(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x) + tex1Dfetch<float>(in, threadIdx.x + 1);
}
class Filter {
  float *now, *next;
  cudaTextureObject_t view;

public:
  void start();
  void startFrom(const float *host);
  void step();
};
void Filter::start() {
  cudaMalloc(&now, 1024);
  cudaMalloc(&next, 1024);
  cudaMemset(now, 0, 1024);
  view = viewOf(now, 256);
}
void Filter::startFrom(const float *host) {
  cudaMalloc(&now, 1024);
  cudaMalloc(&next, 1024);
  cudaMemcpy(now, host, 1024, cudaMemcpyHostToDevice);
  view = viewOf(now, 256);
}
void Filter::step() { blur<<<1, 255>>>(view, now); } // expect: texture-write-read
