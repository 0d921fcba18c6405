// reserve moves a vector from under its texture.
// runtime-miss: a run shows only that the memory was freed
// runtime-allow: texture-lifetime
#include "stages.h"
#include <thrust/device_vector.h>

int main() {
  thrust::device_vector<float> table(n, 1.f);
  cudaTextureObject_t tex = viewOf(thrust::raw_pointer_cast(table.data()));
  table.reserve(2 * n);
  consume<<<n / 256, 256>>>(tex, zeros()); // expect: texture-stale-binding
  return cudaDeviceSynchronize();
}
