// static-only: a library without callers
#include <vision/matrix.h>

struct Image : vision::Matrix {};

cudaArray_t upload(const Image &image) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  int width = image.cols;
  cudaMallocArray(&array, &format, width, image.rows);
  cudaMemcpy2DToArray(array, 0, 0, image.ptr<float>(), image.step, width, image.rows, cudaMemcpyHostToDevice); // expect: texture-extent
  return array;
}
