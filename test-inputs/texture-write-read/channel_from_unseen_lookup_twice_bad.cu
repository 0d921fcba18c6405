// A frame's channels come from a lookup in another file. One key gives both the input and the output.
// static-only: a library, with no main
#include <cuda_runtime.h>

static cudaTextureObject_t viewOf(void *memory, size_t bytes) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = memory;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = bytes;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

__global__ void blur(cudaTextureObject_t in, float *out) {
  int i = threadIdx.x + 1;
  out[i] = tex1Dfetch<float>(in, i - 1) + tex1Dfetch<float>(in, i + 1);
}

enum class Key { Depth, Smooth };

struct Frame {
  float *const &channel(Key key) const;
};

void soften(const Frame &frame) {
  cudaTextureObject_t view = viewOf(frame.channel(Key::Depth), 1024);
  blur<<<1, 254>>>(view, frame.channel(Key::Depth)); // expect: texture-write-read
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(view);
}
