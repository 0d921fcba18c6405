// Only the configuration says that this returns device memory.
float *take(size_t bytes);

texture<float> pooled;

void bindTooMuch() {
  float *block = take(1024);
  cudaBindTexture(0, pooled, block, 4096);
}
