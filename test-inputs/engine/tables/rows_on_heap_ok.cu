// Each octave has a row of scales on the heap.
// static-only: a library, with no main
#include "levels.h"

void run(int octaves, int scales) {
  Level **space = new Level *[octaves];
  for (int o = 0; o < octaves; o++) {
    space[o] = new Level[scales];
    for (int s = 0; s < scales; s++) {
      space[o][s].cells = zeros(256);
      space[o][s].view = viewOf(space[o][s].cells, 256);
    }
  }
  for (int o = 0; o < octaves; o++) {
    if (o > 0 && scales > 0)
      blur<<<1, 255>>>(space[o - 1][scales - 1].view, space[o][0].cells);
    for (int s = 1; s < scales; s++)
      blur<<<1, 255>>>(space[o][s - 1].view, space[o][s].cells);
  }
  if (octaves > 9 && scales > 9)
    blur<<<1, 255>>>(space[5][6].view, space[6][6].cells);
}
