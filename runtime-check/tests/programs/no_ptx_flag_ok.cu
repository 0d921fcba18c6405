// Without PTX it is unknown which texture the flag picks: no finding, and no pass.
// nvcc: -arch=native
// args: --require-checked
// exit: 1
// says: may not fetch that one
#include "view.cuh"

__global__ void step(cudaTextureObject_t even, cudaTextureObject_t odd, float *out, bool isOdd) {
  int i = threadIdx.x;
  out[i] = 1 + (isOdd ? tex1Dfetch<float>(odd, i ^ 1) : tex1Dfetch<float>(even, i ^ 1));
}

int main() {
  float *a = zeros(64), *b = zeros(64);
  cudaTextureObject_t even = viewOf(a, 64), odd = viewOf(b, 64);
  for (int i = 0; i < 4; i++)
    step<<<1, 64>>>(even, odd, i % 2 ? a : b, i % 2);
  return 3 * (first(a) != 4);
}
