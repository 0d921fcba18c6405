texture<float, 2> image;

void show(cudaArray_t array) {
  cudaBindTextureToArray(image, array);
  cudaUnbindTexture(image);
  cudaFreeArray(array);
}
