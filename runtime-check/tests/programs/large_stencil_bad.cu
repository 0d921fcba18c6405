// The count of elements is the same on every run.
// runs: 5
// says: (4194304 elements)
#include "view.cuh"

int main() {
  float *data = zeros(1 << 22);
  smooth<<<1 << 12, 1024>>>(viewOf(data, 1 << 22), data, 1 << 22); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
