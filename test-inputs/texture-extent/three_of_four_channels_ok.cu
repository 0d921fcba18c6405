// static-only: a library, with no main
static cudaTextureObject_t arrayTexture(cudaArray_t array) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeArray;
  res.res.array.array = array;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  return tex;
}

__global__ void firstRow(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex2D<uchar4>(in, threadIdx.x, 0).x;
}

void show(const void *pixels, float *out, int w, int h) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<uchar4>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  cudaMemcpy2DToArray(array, 0, 0, pixels, 4 * w, 4 * w, h, cudaMemcpyHostToDevice);
  firstRow<<<1, w>>>(arrayTexture(array), out);
}
