// Levels are constructed in one loop and set up through their pointers in another.
// static-only: a library, with no main
#include "levels.h"

void run(int n) {
  std::vector<std::unique_ptr<Image>> level;
  for (int i = 0; i < n; i++)
    level.push_back(std::make_unique<Image>());
  for (auto &each : level)
    each->create(256);
  for (int i = 1; i < n; i++)
    blur<<<1, 255>>>(level[i - 1]->view, level[i]->cells);
  if (n > 20)
    blur<<<1, 255>>>(level[10]->view, level[11]->cells);
}
