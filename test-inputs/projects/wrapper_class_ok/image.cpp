#include "image.h"

Image::Image(int width, int height) : width(width), height(height) {
  cudaMallocPitch((void **)&pixels, &pitch, width * sizeof(float), height);
  cudaMemset2D(pixels, pitch, 0, width * sizeof(float), height);
  cudaResourceDesc resDesc = {};
  resDesc.resType = cudaResourceTypePitch2D;
  resDesc.res.pitch2D.devPtr = pixels;
  resDesc.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  resDesc.res.pitch2D.width = width;
  resDesc.res.pitch2D.height = height;
  resDesc.res.pitch2D.pitchInBytes = pitch;
  cudaTextureDesc texDesc = {};
  cudaCreateTextureObject(&view, &resDesc, &texDesc, NULL);
}

Image::~Image() {
  cudaDestroyTextureObject(view);
  cudaFree(pixels);
}
