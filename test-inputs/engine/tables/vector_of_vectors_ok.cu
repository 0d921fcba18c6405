// Each octave has a vector of scales.
// static-only: a library, with no main
#include "levels.h"

void run(int octaves, int scales) {
  std::vector<std::vector<Image>> space(octaves);
  for (int o = 0; o < octaves; o++) {
    space[o].resize(scales);
    for (int s = 0; s < scales; s++)
      space[o][s].create(256);
  }
  for (int o = 0; o < octaves; o++)
    for (int s = 1; s < scales; s++)
      blur<<<1, 255>>>(space[o][s - 1].view, space[o][s].cells);
  if (octaves > 9 && scales > 9)
    blur<<<1, 255>>>(space[5][6].view, space[6][6].cells);
}
