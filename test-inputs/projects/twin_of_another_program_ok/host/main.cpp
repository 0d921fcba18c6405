// The CUDA function of this name belongs to another program.
// args: --all-files
// static-only: there are two programs
#include <cuda_runtime.h>

void flip(float *in, float *out, int count);

int main() {
  float *image, *spare;
  cudaMalloc(&image, 1024);
  cudaMalloc(&spare, 1024);
  cudaMemset(image, 0, 1024);
  flip(image, image, 256);
}
