#include <utility>

texture<float> heat;

__global__ void diffuse(float *next) {
  int i = threadIdx.x;
  next[i] = (tex1Dfetch(heat, i - 1) + tex1Dfetch(heat, i + 1)) / 2;
}

int main() {
  float *now, *next;
  cudaMalloc(&now, 1024);
  cudaMalloc(&next, 1024);
  cudaMemset(now, 0, 1024);
  cudaBindTexture(0, heat, now, 1024);
  for (int step = 0; step < 100; step++) {
    diffuse<<<1, 256>>>(next);
    std::swap(now, next);
  }
}
