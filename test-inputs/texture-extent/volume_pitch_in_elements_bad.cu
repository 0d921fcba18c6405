void upload(float *host, int w, int h, int d, cudaArray_t *out) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMemcpy3DParms copy = {};
  copy.extent = make_cudaExtent(w, h, d);
  cudaMalloc3DArray(out, &format, copy.extent);
  copy.dstArray = *out;
  copy.srcPtr = make_cudaPitchedPtr(host, w, w, h);
  copy.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3D(&copy); // expect: texture-extent
}
