#include "view.cuh"

int main() {
  cudaTextureObject_t view;
  cudaSurfaceObject_t target;
  cudaTextureDesc sampler = {};
  cudaResourceDesc resource = {cudaResourceTypeLinear};
  resource.res.linear = {zeros(64), cudaCreateChannelDesc<float>(), 256};
  cudaCreateSurfaceObject(&target, &resource); // expect: texture-descriptor
  resource.resType = cudaResourceType(77);
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr); // expect: texture-descriptor

  resource = resourceOf(newArray({8, 8, 0}));
  const cudaResourceViewDesc wider = {cudaResViewFormatFloat2, 8, 8};
  cudaCreateTextureObject(&view, &resource, &sampler, &wider); // expect: texture-descriptor
  sampler.addressMode[2] = cudaTextureAddressMode(77);
  viewOf(resource, sampler);
  sampler.addressMode[1] = cudaTextureAddressMode(77);
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr); // expect: texture-descriptor
}
