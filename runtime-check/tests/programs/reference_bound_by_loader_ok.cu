#include "view.cuh"
#include <thread>

texture<float> input;

__global__ void take(float *out) { *out = tex1Dfetch(input, 0); }

int main() {
  float *placeholder = zeros(64), *out = zeros(1);
  cudaBindTexture(nullptr, input, placeholder, 256);
  std::thread([] { cudaBindTexture(nullptr, input, ramp(64), 256); }).join();
  take<<<1, 1>>>(out);
  return first(out) != 1;
}
