// Octaves and scales index one array.
// static-only: a library, with no main
#include "levels.h"

void run(int octaves, int scales) {
  Level space[12][12];
  for (int o = 0; o < octaves; o++)
    for (int s = 0; s < scales; s++) {
      space[o][s].cells = zeros(256);
      space[o][s].view = viewOf(space[o][s].cells, 256);
    }
  for (int o = 0; o < octaves; o++)
    for (int s = 1; s < scales; s++)
      blur<<<1, 255>>>(space[o][s - 1].view, space[o][s].cells);
  if (octaves > 9 && scales > 9)
    blur<<<1, 255>>>(space[5][6].view, space[6][6].cells);
}
