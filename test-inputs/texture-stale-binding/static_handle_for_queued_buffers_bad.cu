// Each round takes another buffer from a queue, but the texture is made for the first one only.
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

float *nextBuffer();

void serve(float *out) {
  cudaTextureObject_t view = 0;
  while (float *in = nextBuffer()) {
    if (!view)
      view = viewOf(in, 1024);
    blur<<<1, 254>>>(view, out); // expect: texture-stale-binding
    cudaDeviceSynchronize();
  }
}
