// A map keeps wrappers that convert to zero when they are empty.
// static-only: a library, with no main
#include <cuda_runtime.h>
#include <unordered_map>

struct View {
  bool isValid = false;
  cudaTextureObject_t handle = 0;

  void create(float *memory) {
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear.devPtr = memory;
    resource.res.linear.desc = cudaCreateChannelDesc<float>();
    resource.res.linear.sizeInBytes = 1024;
    cudaTextureDesc sampler = {};
    cudaCreateTextureObject(&handle, &resource, &sampler, nullptr);
    isValid = true;
  }
  operator cudaTextureObject_t() const { return isValid ? handle : 0; }
};
struct Planes {
  View luma, chroma;
};

__global__ void mix(cudaTextureObject_t luma, cudaTextureObject_t chroma, float *out) {
  *out = tex1Dfetch<float>(luma, 0) + tex1Dfetch<float>(chroma, 0);
}

void convert(std::unordered_map<float *, Planes> &cache, float *frame, float *out) {
  auto known = cache.find(frame);
  Planes planes;
  if (known != cache.end()) {
    planes.luma = known->second.luma;
  } else {
    planes.luma.create(frame);
    planes.luma.create(frame);
  }
  mix<<<1, 1>>>(planes.luma, planes.chroma, out); // expect: texture-lifetime
}
