// Each level is made from the one below as soon as it exists.
// static-only: a library, with no main
#include "levels.h"

void run(int n) {
  std::vector<Level> level(n);
  for (int i = 0; i < n; i++) {
    cudaMalloc(&level[i].cells, 1024);
    level[i].view = viewOf(level[i].cells, 256);
    if (i == 0)
      cudaMemset(level[0].cells, 0, 1024);
    else
      blur<<<1, 255>>>(level[i - 1].view, level[i].cells);
  }
  if (n > 20)
    blur<<<1, 255>>>(level[10].view, level[10].cells); // expect: texture-write-read
}
