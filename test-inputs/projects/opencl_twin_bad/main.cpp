// The OpenCL version of the function lies nearer to its caller than the CUDA one.
// static-only: a build takes one of the two versions
#include <cuda_runtime.h>

void flip(float *in, float *out, int count);

int main() {
  float *image, *spare;
  cudaMalloc(&image, 1024);
  cudaMalloc(&spare, 1024);
  cudaMemset(image, 0, 1024);
  flip(image, image, 256);
}
