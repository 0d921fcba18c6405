// args: --max-shadow=1
// says: no memory for the shadow
// says: "unchecked": 1
#include "view.cuh"

int main() {
  float *data = zeros(1 << 20);
  smooth<<<1 << 12, 256>>>(viewOf(data, 1 << 20), data, 1 << 20);
  return cudaDeviceSynchronize();
}
