// args: --config='{CheckOptions: {texture-extent.MaxLayers: 64}}'
void upload(float *host, int w, int h, int d, cudaArray_t *out) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMalloc3DArray(out, &format, make_cudaExtent(w, h, 100), cudaArrayLayered); // expect: texture-extent
}
