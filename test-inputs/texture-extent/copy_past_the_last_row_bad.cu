void upload(float *host, int w, int h, int d, cudaArray_t *out) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMallocArray(out, &format, w, h);
  cudaMemcpy2DToArray(*out, 0, 1, host, w * 4, w * 4, h, cudaMemcpyHostToDevice); // expect: texture-extent
}
