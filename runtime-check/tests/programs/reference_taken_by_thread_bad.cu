// also-nvcc: -arch=native
#include "view.cuh"
#include <thread>

texture<float> input;

__global__ void take(float *out) { *out = tex1Dfetch(input, 0); }

int main() {
  float *mine = zeros(64), *theirs = ramp(64), *out = zeros(1);
  cudaBindTexture(nullptr, input, mine, 256);
  std::thread([&] {
    cudaBindTexture(nullptr, input, theirs, 256);
    take<<<1, 1>>>(out);
  }).join();
  take<<<1, 1>>>(out); // expect: texture-shared-reference
  return first(out) != 0;
}
