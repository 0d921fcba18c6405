// static-only: a library without callers
#include <cuda.h>

CUarray makeArray(int kind, size_t width) {
  CUDA_ARRAY_DESCRIPTOR shape;
  shape.Width = width;
  shape.Height = 0;
  shape.NumChannels = 1;
  switch (kind) {
  case 0: shape.Format = CU_AD_FORMAT_UNSIGNED_INT8; break;
  case 1: shape.Format = CU_AD_FORMAT_FLOAT; break;
  }
  CUarray array;
  cuArrayCreate(&array, &shape);
  return array;
}
