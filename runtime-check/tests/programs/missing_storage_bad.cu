// Nothing was allocated for a surface or a mipmap, and the program launches nothing.
#include "view.cuh"

int main() {
  cudaResourceDesc plain = {cudaResourceTypeArray}, mipmap = {cudaResourceTypeMipmappedArray};
  cudaTextureDesc sampler = {};
  unsigned long long handle;
  cudaCreateSurfaceObject(&handle, &plain); // expect: texture-lifetime
  cudaCreateTextureObject(&handle, &mipmap, &sampler, nullptr); // expect: texture-lifetime
}
