// One warp computes the right values, and is reported all the same.
// runs: 5
// says: (64 elements)
// says: view.cuh", "sha256": "
#include "view.cuh"

int main() {
  float *data = zeros(64);
  smooth<<<1, 64>>>(viewOf(data, 64), data, 64); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
