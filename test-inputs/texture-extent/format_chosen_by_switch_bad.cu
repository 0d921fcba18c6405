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
  out[threadIdx.x] = tex2D<unsigned char>(in, threadIdx.x, 0);
}

cudaArray_t upload(const void *pixels, size_t w, size_t h, size_t bits) {
  cudaChannelFormatDesc format;
  switch (bits) {
  case 8: format = cudaCreateChannelDesc<unsigned char>(); break;
  case 16: format = cudaCreateChannelDesc<unsigned short>(); break;
  case 32: format = cudaCreateChannelDesc<unsigned>(); break;
  default: return nullptr;
  }
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  cudaMemcpyToArray(array, 0, 0, pixels, w * h * bits, cudaMemcpyHostToDevice); // expect: texture-extent
  return array;
}

void show(cudaArray_t array, float *out, int w) { firstRow<<<1, w>>>(arrayTexture(array), out); }
