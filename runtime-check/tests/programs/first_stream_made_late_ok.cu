// A launch is not measured while the program has no stream, so a later rival leaves it in doubt.
// says: the exact bytes are unknown
#include "view.cuh"

int main() {
  float *in = zeros(128), *out = zeros(64);
  smooth<<<1, 64>>>(viewOf(in, 128), out, 64);
  cudaMemsetAsync(in + 64, 0, 64 * sizeof(float), newStream());
  return cudaDeviceSynchronize();
}
