#include "image.h"

static __global__ void blurRows(cudaTextureObject_t in, float *out, size_t pitch) {
  int x = threadIdx.x, y = blockIdx.x;
  float *row = (float *)((char *)out + y * pitch);
  row[x] = 0.5f * (tex2D<float>(in, x - 1, y) + tex2D<float>(in, x + 1, y));
}

void blur(const Image &from, Image &to) {
  blurRows<<<to.height, to.width>>>(from.view, to.pixels, to.pitch);
}
