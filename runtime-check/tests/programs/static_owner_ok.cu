// A destructor that runs after main is no leak.
// args: --checks=texture-leak
#include "view.cuh"

struct Owner {
  cudaTextureObject_t view = viewOf(zeros(64), 64);
  ~Owner() { cudaDestroyTextureObject(view); }
} owner;

int main() {
  float *out = zeros(64);
  smooth<<<1, 64>>>(owner.view, out, 64);
  return first(out) != 1;
}
