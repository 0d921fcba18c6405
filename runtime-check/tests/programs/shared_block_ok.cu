// Slices of one block, with the shadow no larger than a window.
// args: --require-checked --max-shadow=160
// same-output: yes
#include "view.cuh"

const int n = 1 << 16;

__global__ void scale(const float *__restrict__ in, float *__restrict__ out, float by) {
  int i = blockIdx.x * 256 + threadIdx.x;
  out[i] = by * in[i];
}
__global__ void copy(const float *__restrict__ in, float *__restrict__ out, size_t from, size_t to) {
  int i = blockIdx.x * 256 + threadIdx.x;
  out[to + i] = in[from + i];
}

int main() {
  float *block = zeros(1 << 28), *slices[] = {block, block + n};
  cudaTextureObject_t views[] = {viewOf(slices[0], n), viewOf(slices[1], n)};
  for (int step = 0; step < 24; step++) {
    smooth<<<n / 256, 256>>>(views[step % 2], slices[1 - step % 2], n);
    scale<<<n / 256, 256>>>(slices[1 - step % 2], block + (1 << 27), step);
    copy<<<n / 256, 256>>>(block, block, 1 << 27, 2 * n);
    cudaDeviceSynchronize();
  }
  printHash(block, 3 * n);
}
