// static-only: a library without callers
#include <cuda.h>

CUarray makeArray(int kind, size_t width) {
  CUDA_ARRAY_DESCRIPTOR shape;
  shape.Width = width;
  shape.Height = 0;
  shape.NumChannels = 1;
  if (kind == 1)
    shape.Format = CU_AD_FORMAT_FLOAT;
  CUarray array;
  cuArrayCreate(&array, &shape); // expect: texture-descriptor
  return array;
}
