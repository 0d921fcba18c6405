cudaArray_t arrayFor(int channels, int w, int h) {
  cudaChannelFormatDesc format;
  if (channels == 1)
    format = cudaCreateChannelDesc<float>();
  else if (channels == 4)
    format = cudaCreateChannelDesc<float4>();
  cudaArray_t made;
  cudaMallocArray(&made, &format, w, h); // expect: texture-descriptor
  return made;
}
