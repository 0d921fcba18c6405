// One block writes one element for each thread.
#include "stages.h"

int main() {
  float *data;
  cudaMalloc(&data, bytes);
  produce<<<1, 256>>>(data);
  consume<<<n / 256, 256>>>(viewOf(data), zeros()); // expect: texture-unfilled
  return cudaDeviceSynchronize();
}
