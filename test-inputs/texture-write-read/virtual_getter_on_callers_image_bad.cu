// A plane has a virtual getter in a const and a plain form. The texture and the output come from one plane.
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

struct Plane {
  float *memory = nullptr;
  virtual ~Plane() {}
  virtual float *texels() { return memory; }
  virtual const float *texels() const { return memory; }
};

Plane *emptyPlane() { return new Plane; }

void soften(Plane &source, Plane &target) {
  cudaTextureObject_t view = viewOf(source.texels(), 1024);
  blur<<<1, 254>>>(view, source.texels()); // expect: texture-write-read
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(view);
}
