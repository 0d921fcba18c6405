// args: --kernel-name kne=other
// says: "excluded": 1
#include "view.cuh"

int main() {
  float *data = zeros(64);
  smooth<<<1, 64>>>(viewOf(data, 64), data, 64);
  return first(data) != 1;
}
