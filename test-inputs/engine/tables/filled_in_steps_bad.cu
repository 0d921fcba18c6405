// Buffers are allocated, filled and bound in three loops.
// static-only: a library, with no main
#include "levels.h"

void run(int n) {
  std::vector<float *> cells(n);
  std::vector<cudaTextureObject_t> views(n);
  for (int i = 0; i < n; i++)
    cudaMalloc(&cells[i], 1024);
  for (int i = 0; i < n; i++)
    cudaMemset(cells[i], 0, 1024);
  for (int i = 0; i < n; i++)
    views[i] = viewOf(cells[i], 256);
  for (int i = n - 1; i > 0; i--)
    blur<<<1, 255>>>(views[i], cells[i == 9 ? i : i - 1]); // expect: texture-write-read
  for (int i = 0; i < n; i++) {
    cudaDestroyTextureObject(views[i]);
    cudaFree(cells[i]);
  }
}
