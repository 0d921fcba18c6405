// static-only: a library, with no main
#include <cuda_runtime.h>

const int n = 4096;
texture<float> frontTex, backTex;
static float *front, *back;
static bool frontIsCurrent = true;

__global__ void evolve(float *out, bool fromFront) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = fromFront ? tex1Dfetch(frontTex, i ^ 1) : tex1Dfetch(backTex, i ^ 1);
}

void start() {
  cudaMalloc(&front, n * sizeof(float));
  cudaMalloc(&back, n * sizeof(float));
  cudaMemset(front, 0, n * sizeof(float));
  cudaMemset(back, 0, n * sizeof(float));
  cudaBindTexture(0, frontTex, front, n * sizeof(float));
  cudaBindTexture(0, backTex, back, n * sizeof(float));
}

void onFrame() {
  evolve<<<n / 256, 256>>>(frontIsCurrent ? back : front, frontIsCurrent);
  frontIsCurrent = !frontIsCurrent;
}
