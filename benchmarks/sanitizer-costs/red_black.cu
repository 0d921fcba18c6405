// Red-black relaxation in one buffer: a launch fetches one colour and writes
// the other.
#include "cost.h"
__global__ void relax(cudaTextureObject_t t, float *u, int n, int colour) {
  int y = blockIdx.y * blockDim.y + threadIdx.y,
      x = 2 * (blockIdx.x * blockDim.x + threadIdx.x) + ((y + colour) & 1),
      i = y * n + x;
  if (x > 0 && y > 0 && x < n - 1 && y < n - 1)
    u[i] = 0.25f * (tex1Dfetch<float>(t, i - 1) + tex1Dfetch<float>(t, i + 1) +
                    tex1Dfetch<float>(t, i - n) + tex1Dfetch<float>(t, i + n));
}
int main() {
  const int n = 4096;
  float *u = buffer(n * n);
  auto t = view(u, n * n);
  int colour = 0;
  measure("red-black-4096", 20, [&] {
    relax<<<dim3(n / 64, n / 8), dim3(32, 8)>>>(t, u, n, colour ^= 1);
  });
}
