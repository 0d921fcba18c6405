// One level of many gets a new buffer.
// static-only: a library, with no main
#include "levels.h"

void run(int n, float *out) {
  Level *level = new Level[n];
  for (int i = 0; i < n; i++) {
    level[i].cells = zeros(256);
    level[i].view = viewOf(level[i].cells, 256);
  }
  if (n < 20)
    return;
  level[10].cells = zeros(256);
  blur<<<1, 255>>>(level[10].view, out); // expect: texture-stale-binding
}
