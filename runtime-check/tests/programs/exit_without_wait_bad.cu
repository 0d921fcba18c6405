// The texture is gone and the program over before the launch is.
// allow: texture-stale-binding
#include "view.cuh"

__global__ void dawdle() {
  for (long long start = clock64(); clock64() - start < 100000000;) {
  }
}

int main() {
  float *data = zeros(64);
  cudaTextureObject_t view = viewOf(data, 64);
  for (float *out : {zeros(64), data, data}) {
    dawdle<<<1, 1>>>();
    smooth<<<1, 64>>>(view, out, 64); // expect: texture-write-read
  }
  cudaDestroyTextureObject(view);
}
