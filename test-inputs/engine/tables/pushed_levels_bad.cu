// Levels are appended to a vector.
// static-only: a library, with no main
#include "levels.h"

void run(int n) {
  std::vector<Level> level;
  for (int i = 0; i < n; i++) {
    float *cells = zeros(256);
    level.push_back({cells, viewOf(cells, 256)});
  }
  for (size_t i = 1; i < level.size(); i++)
    blur<<<1, 255>>>(level[i - 1].view, level[i].cells);
  if (n > 20)
    blur<<<1, 255>>>(level[10].view, level[10].cells); // expect: texture-write-read
}
