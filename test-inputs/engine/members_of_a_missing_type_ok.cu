// A member of a class whose header is missing is the same each time it is read.
// static-only: its header is missing
// allow: analysis-incomplete
#include <imaging/device_image.hpp>

texture<float> source;

__global__ void shift(float *out) { out[threadIdx.x] = tex1Dfetch(source, threadIdx.x + 1); }

void filter(imaging::DeviceImage &image, imaging::DeviceImage &spare) {
  cudaBindTexture(nullptr, source, image.data, 1024);
  shift<<<1, 256>>>((float *)spare.data);
  shift<<<1, 256>>>((float *)image.scratch);
  image.swap(spare);
  shift<<<1, 256>>>((float *)image.data);
}
