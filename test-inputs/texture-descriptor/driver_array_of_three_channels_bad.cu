#include <cuda.h>

CUarray arrayFor(unsigned channels, int w, int h) {
  CUDA_ARRAY_DESCRIPTOR shape = {};
  shape.Width = w;
  shape.Height = h;
  shape.Format = CU_AD_FORMAT_UNSIGNED_INT8;
  shape.NumChannels = 3;
  CUarray made;
  cuArrayCreate(&made, &shape); // expect: texture-descriptor
  return made;
}
