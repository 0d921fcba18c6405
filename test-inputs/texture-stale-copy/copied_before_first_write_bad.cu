// The array is filled from a buffer that gets its data only afterwards.
texture<float, 2> tex;
const int Side = 32;

__global__ void draw(float *image) {
  image[threadIdx.y * Side + threadIdx.x] = threadIdx.x;
}

__global__ void sample(float *out) {
  out[threadIdx.y * Side + threadIdx.x] = tex2D(tex, threadIdx.x, threadIdx.y);
}

static void snapshot(cudaArray_t array, const float *image) {
  cudaMemcpy2DToArray(array, 0, 0, image, Side * sizeof(float),
                      Side * sizeof(float), Side, cudaMemcpyDeviceToDevice);
  cudaBindTextureToArray(tex, array);
}

float *render(float *out) {
  float *image;
  cudaMalloc(&image, Side * Side * sizeof(float));
  cudaArray_t array;
  cudaMallocArray(&array, &tex.channelDesc, Side, Side);
  snapshot(array, image);
  draw<<<1, dim3(Side, Side)>>>(image);
  sample<<<1, dim3(Side, Side)>>>(out); // expect: texture-stale-copy
  return image;
}
