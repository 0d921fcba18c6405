// exit: -6
// says: ended by signal 6
#include <cstdlib>
#include "view.cuh"

int main() {
  float *data = zeros(64);
  smooth<<<1, 64>>>(viewOf(data, 64), data, 64); // expect: texture-write-read
  abort();
}
