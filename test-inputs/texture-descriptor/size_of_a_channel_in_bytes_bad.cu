texture<float> values;

void bind(const float *data, size_t bytes) {
  cudaChannelFormatDesc format =
      cudaCreateChannelDesc(sizeof(float), 0, 0, 0, cudaChannelFormatKindFloat);
  cudaBindTexture(nullptr, values, data, format, bytes); // expect: texture-descriptor
}
