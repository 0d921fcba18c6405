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
  out[threadIdx.x] = tex2D<float>(in, threadIdx.x, 0);
}

void show(const float *left, const float *right, float *out, int w, int h) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, 2 * w, h);
  const float *views[] = {left, right};
  for (int eye = 0; eye < 2; ++eye)
    cudaMemcpy2DToArray(array, eye * 4 * w, 0, views[eye], 4 * w, 4 * w, h, cudaMemcpyHostToDevice);
  firstRow<<<1, 2 * w>>>(arrayTexture(array), out);
}
