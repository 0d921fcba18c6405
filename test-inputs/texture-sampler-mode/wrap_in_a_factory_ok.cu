// static-only: a library, whose callers launch the kernels
cudaTextureObject_t makeTiling(int width, int height) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc resource = {};
  cudaMallocArray(&resource.res.array.array, &format, width, height);
  cudaTextureDesc sampler = {};
  sampler.addressMode[0] = cudaAddressModeWrap;
  sampler.addressMode[1] = cudaAddressModeWrap;
  sampler.normalizedCoords = 1;
  cudaTextureObject_t tiling = 0;
  cudaCreateTextureObject(&tiling, &resource, &sampler, nullptr);
  return tiling;
}
