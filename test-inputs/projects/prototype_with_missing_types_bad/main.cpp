// The prototype has a missing header's names for the types of the definition.
// static-only: a header is missing
#include <cuda_runtime.h>
#include <solver/types.h>

status_t flip(real_t *in, real_t *out, index_t count);

int main() {
  real_t *image, *spare;
  cudaMalloc(&image, 1024);
  cudaMalloc(&spare, 1024);
  cudaMemset(image, 0, 1024);
  flip(image, image, 256);
}
