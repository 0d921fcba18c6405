#include <cstdlib>
#include "memory.h"

float *allocateZeros(size_t count, Place place) {
  if (place == Place::Host)
    return static_cast<float *>(calloc(count, sizeof(float)));
  float *data;
  cudaMalloc((void **)&data, count * sizeof(float));
  cudaMemset(data, 0, count * sizeof(float));
  return data;
}
