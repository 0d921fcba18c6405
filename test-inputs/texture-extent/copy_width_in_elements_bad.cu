void upload(float *host, int w, int h, int d, cudaArray_t *out) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMallocArray(out, &format, w, h);
  cudaMemcpy2DToArray(*out, 0, 0, host, w * sizeof(float), w, h, // expect: texture-extent
                      cudaMemcpyHostToDevice);
}
