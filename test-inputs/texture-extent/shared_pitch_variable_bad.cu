// static-only: a library, whose callers launch the kernels
// Two planes of one size share the variable for their pitch.
cudaTextureObject_t makePlanes(float **real, float **imaginary, int width, int height) {
  size_t pitch;
  cudaMallocPitch(real, &pitch, width, height);
  cudaMallocPitch(imaginary, &pitch, width * sizeof(float), height);
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D = {*real, cudaCreateChannelDesc<float>(), size_t(width), size_t(height), pitch};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t plane = 0;
  cudaCreateTextureObject(&plane, &resource, &sampler, nullptr); // expect: texture-extent
  return plane;
}
