cudaTextureObject_t viewOf(cudaArray_t array) {
  cudaResourceDesc resource;
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  cudaTextureDesc sampler = {};
  sampler.addressMode[0] = sampler.addressMode[1] = cudaAddressModeClamp;
  sampler.filterMode = cudaFilterModePoint;
  sampler.readMode = cudaReadModeElementType;
  cudaTextureObject_t made;
  cudaCreateTextureObject(&made, &resource, &sampler, nullptr);
  return made;
}
