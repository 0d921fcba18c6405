texture<float, 2> image;

__global__ void peek(const void *carried, float *out) {
  out[1] = tex2D(image, 0, 0);
  *out = carried != nullptr;
}

void run(const float *host, float *out) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, 64, 64);
  cudaMemcpy2DToArray(array, 0, 0, host, 256, 256, 64, cudaMemcpyDefault);
  cudaBindTextureToArray(image, array);
  peek<<<1, 1>>>(array, out);
  cudaFreeArray(array);
}
