#pragma once
#include <cuda_runtime.h>
#include "texture_binding.h"
static __constant__ TypedTexture<float> texObject;
struct Lut {
  static TextureBinding<float> tex;
  __device__ float operator()(int i) const { return tex1Dfetch(texObject, i); }
};
void twice(float *out);
