// A function that binds once keeps the first caller's buffer.
// runtime-miss: the buffers move on, and never trade places
#include <cuda_runtime.h>

const int n = 256;
texture<float> source;

__global__ void shift(float *out) { out[threadIdx.x] = tex1Dfetch(source, threadIdx.x + 1); }

float *zeros(int count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  cudaMemset(buffer, 0, count * sizeof(float));
  return buffer;
}

void filter(float *in, float *out) {
  static bool isBound = false;
  if (!isBound)
    cudaBindTexture(nullptr, source, in, n * sizeof(float));
  isBound = true;
  shift<<<1, n>>>(out); // expect: texture-stale-binding
}

int main() {
  float *first = zeros(n), *second = zeros(n), *third = zeros(n);
  filter(first, second);
  filter(second, third);
  return cudaDeviceSynchronize();
}
