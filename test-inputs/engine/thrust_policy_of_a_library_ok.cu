// A policy of the program's own runs a functor that fetches.
// The launch writes another buffer.
// static-only: it has no main
#include <thrust/device_ptr.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/tabulate.h>
static cudaTextureObject_t viewOf(float *cells) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {cells, cudaCreateChannelDesc<float>(), 1024};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

struct Pooled : thrust::cuda::execution_policy<Pooled> {};
struct Mirror {
  cudaTextureObject_t in;
  __device__ float operator()(int x) const { return tex1Dfetch<float>(in, 255 - x); }
};

void flip(float *source, float *target) {
  thrust::device_ptr<float> out(target);
  thrust::tabulate(Pooled(), out, out + 256, Mirror{viewOf(source)});
}
