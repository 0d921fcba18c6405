// runtime-allow: texture-write-read
#include <cuda_runtime.h>
#include <utility>

extern "C" void bindState(const float *state, int count);
extern "C" void advanceState(const float *state, float *next, int count);

int main() {
  const int count = 5000;
  float *state, *next;
  cudaMalloc((void **)&state, count * sizeof(float));
  cudaMalloc((void **)&next, count * sizeof(float));
  cudaMemset(state, 0, count * sizeof(float));
  cudaMemset(next, 0, count * sizeof(float));
  bindState(state, count);
  for (int step = 0; step < 10; step++) {
    advanceState(state, next, count);
    std::swap(state, next);
  }
  return cudaDeviceSynchronize() != cudaSuccess;
}
