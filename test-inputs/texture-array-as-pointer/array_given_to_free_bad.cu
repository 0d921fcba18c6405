texture<float, 2> image;

void show(cudaArray_t array) {
  cudaBindTextureToArray(image, array);
  cudaUnbindTexture(image);
  cudaFree(array); // expect: texture-array-as-pointer
}
