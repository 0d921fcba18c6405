#include <cmath>

void upload(cudaArray_t array, const float *host, int width, int height) {
  int pitch = (int)ceil(width * sizeof(float) / 16.0f) * 16;
  cudaMemcpy2DToArray(array, 0, 0, host, pitch, width * sizeof(float), height,
                      cudaMemcpyHostToDevice);
}

cudaArray_t load(const float *host, int width, int height) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, width, height);
  upload(array, host, width, height);
  return array;
}
