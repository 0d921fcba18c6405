// A class has an array of levels beside its height.
// static-only: a library, with no main
#include "levels.h"

class Pyramid {
  Image level[12];
  int height;
public:
  Pyramid(int n, int count) : height(n) {
    for (int i = 0; i < height; i++, count /= 2)
      level[i].create(count);
  }
  void build() {
    for (int i = 1; i < height; i++)
      blur<<<1, level[i].count>>>(level[i - 1].view, level[i].cells);
    if (height > 9)
      blur<<<1, 255>>>(level[7].view, level[8].cells);
  }
};
void run(int n, int count) { Pyramid(n, count).build(); }
