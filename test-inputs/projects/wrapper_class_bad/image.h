#pragma once
#include <cuda_runtime.h>


class Image {
public:
  Image(int width, int height);
  Image(const Image &) = delete;
  ~Image();

  int width, height;
  size_t pitch;
  float *pixels;
  cudaTextureObject_t view;
};

void blur(const Image &from, Image &to);
