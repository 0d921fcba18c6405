// A vector grows within the room that it has reserved.
#include "stages.h"
#include <thrust/device_vector.h>

int main() {
  thrust::device_vector<float> table(n, 1.f);
  table.reserve(2 * n);
  cudaTextureObject_t tex = viewOf(thrust::raw_pointer_cast(table.data()));
  table.resize(2 * n);
  consume<<<n / 256, 256>>>(tex, zeros());
  return cudaDeviceSynchronize();
}
