// The program stops at the refusal, so no launch would tell.
#include "view.cuh"

int main() {
  const cudaResourceDesc resource = resourceOf(nullptr);
  const cudaTextureDesc sampler = {};
  cudaTextureObject_t view;
  return cudaCreateTextureObject(&view, &resource, &sampler, nullptr); // expect: texture-lifetime
}
