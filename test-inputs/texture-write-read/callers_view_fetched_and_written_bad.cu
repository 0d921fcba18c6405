// A view keeps a texture and the pointer that it was made from. One view is both input and output.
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

class View {
  cudaTextureObject_t handle;
  float *memory;

public:
  explicit View(float *buffer);
  __device__ float fetch(int i) const { return tex1Dfetch<float>(handle, i); }
  __device__ float &operator[](int i) { return memory[i]; }
};

View::View(float *buffer) : handle(viewOf(buffer, 1024)), memory(buffer) {}

__global__ void blur(View in, View out) {
  int i = threadIdx.x + 1;
  out[i] = in.fetch(i - 1) + in.fetch(i + 1);
}

void soften(View &signal, View &smooth) { blur<<<1, 254>>>(signal, signal); } // expect: texture-write-read
