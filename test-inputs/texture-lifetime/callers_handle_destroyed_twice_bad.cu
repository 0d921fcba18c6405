void release(cudaTextureObject_t first, cudaTextureObject_t second) {
  cudaDestroyTextureObject(first);
  cudaDestroyTextureObject(first); // expect: texture-lifetime
}
