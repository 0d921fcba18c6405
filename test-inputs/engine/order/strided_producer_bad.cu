// One block writes one element for each thread.
// static-only: it has not been run under the sanitizer
#include "stages.h"

int main() {
  float *data;
  cudaMalloc(&data, bytes);
  produce<<<1, 256>>>(data);
  consume<<<n / 256, 256>>>(viewOf(data), zeros()); // expect: texture-unfilled
  return cudaDeviceSynchronize();
}
