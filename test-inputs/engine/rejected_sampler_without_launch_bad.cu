// static-only: a library, with no main
// Creating this object fails whoever fetches it. The kernels are compiled at run time elsewhere.
#include <cuda_runtime.h>

cudaTextureObject_t uploadMask(const unsigned char *pixels, int width, int height) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned char>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, width, height);
  cudaMemcpy2DToArray(array, 0, 0, pixels, width, width, height, cudaMemcpyHostToDevice);
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  cudaTextureDesc sampler = {};
  sampler.filterMode = cudaFilterModeLinear;
  sampler.readMode = cudaReadModeElementType;
  cudaTextureObject_t mask = 0;
  cudaCreateTextureObject(&mask, &resource, &sampler, nullptr); // expect: texture-sampler-mode
  return mask;
}
