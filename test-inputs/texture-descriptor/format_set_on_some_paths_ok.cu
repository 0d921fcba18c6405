cudaArray_t arrayFor(int channels, int w, int h) {
  cudaChannelFormatDesc format;
  if (channels == 1)
    format = cudaCreateChannelDesc<float>();
  else
    format = cudaCreateChannelDesc<float4>();
  cudaArray_t made;
  cudaMallocArray(&made, &format, w, h);
  return made;
}
