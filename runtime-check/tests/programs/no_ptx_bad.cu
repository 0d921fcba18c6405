// nvcc: -arch=native
// also-nvcc: -G
// also-nvcc: -rdc=true
// says: writes memory that it may also fetch
// says: CUPY_COMPILE_WITH_PTX=1
// says: "compared": 1
#include "view.cuh"

int main() {
  float *data = zeros(64);
  smooth<<<1, 64>>>(viewOf(data, 64), data, 64); // expect: texture-write-read
  return first(data) != 1;
}
