#include "view.cuh"

int main() {
  cudaTextureObject_t view = viewOf(zeros(64), 64);
  cudaDestroyTextureObject(view);
  cudaDestroyTextureObject(view); // expect: texture-lifetime
}
