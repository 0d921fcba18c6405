// Each level has a stream.
// static-only: a library, with no main
#include "levels.h"

void run(int n, float *out) {
  std::vector<Level> level(n);
  std::vector<cudaStream_t> stream(n);
  for (int i = 0; i < n; i++) {
    level[i].cells = zeros(256);
    level[i].view = viewOf(level[i].cells, 256);
    cudaStreamCreate(&stream[i]);
  }
  for (int i = 1; i < n; i++) {
    cudaMemsetAsync(level[i].cells, 1, 1024, stream[i]);
    blur<<<1, 255, 0, stream[i]>>>(level[i].view, out + 256 * i);
  }
  for (int i = 0; i < n; i++)
    cudaStreamSynchronize(stream[i]);
}
