// static-only: a library, whose callers launch the kernels
// The width comes out of a loop that isn't followed.
cudaArray_t upload(const float *pixels, int side, int levels) {
  int width = side;
  for (int level = 0; level < levels; level++)
    width = width * width % 4093 + 1;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, width, side);
  cudaMemcpy2DToArray(array, 0, 0, pixels, 16384, width, side, cudaMemcpyHostToDevice); // expect: texture-extent
  cudaResourceDesc resource = {};
  resource.res.array.array = array;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t made = 0;
  cudaCreateTextureObject(&made, &resource, &sampler, nullptr);
  cudaDestroyTextureObject(made);
  return array;
}
