#include "kernels.cu"

extern "C" void bindState(const float *state, int count) {
  cudaBindTexture(0, stateTex, state, count * sizeof(float));
}

extern "C" void advanceState(const float *state, float *next, int count) {
  advance<<<(count + 255) / 256, 256>>>(state, next, count);
}
