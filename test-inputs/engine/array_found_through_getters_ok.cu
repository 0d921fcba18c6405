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

static void upload(cudaTextureObject_t tex, const float *pixels) {
  cudaResourceDesc res;
  cudaGetTextureObjectResourceDesc(&res, tex);
  cudaChannelFormatDesc format;
  cudaExtent size;
  cudaArrayGetInfo(&format, &size, nullptr, res.res.array.array);
  const size_t row = size.width * (format.x / 8);
  cudaMemcpy2DToArray(res.res.array.array, 0, 0, pixels, row, row, size.height, cudaMemcpyHostToDevice);
}

void show(const float *pixels, float *out, int w, int h) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  cudaTextureObject_t tex = arrayTexture(array);
  upload(tex, pixels);
  firstRow<<<1, w>>>(tex, out);
}
