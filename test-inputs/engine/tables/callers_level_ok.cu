// The caller picks a level of a table that was filled backwards.
// static-only: a library, with no main
#include "levels.h"

void run(int n, int at) {
  Level *level = new Level[n];
  for (int i = n - 1; i >= 0; i--) {
    level[i].cells = zeros(256);
    level[i].view = viewOf(level[i].cells, 256);
  }
  Level from = level[at];
  blur<<<1, 255>>>(from.view, level[at + 1].cells);
}
