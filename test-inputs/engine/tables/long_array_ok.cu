// An array of 300 levels.
// static-only: a library, with no main
#include "levels.h"

void run() {
  Level level[300];
  for (int i = 0; i < 300; i++) {
    level[i].cells = zeros(256);
    level[i].view = viewOf(level[i].cells, 256);
  }
  for (int i = 1; i < 300; i++)
    blur<<<1, 255>>>(level[i - 1].view, level[i].cells);
  blur<<<1, 255>>>(level[150].view, level[151].cells);
}
