// Shared levels are walked from the top down.
// static-only: a library, with no main
#include "levels.h"

void run(int n) {
  std::vector<std::shared_ptr<Image>> level(n);
  for (int i = 0; i < n; i++) {
    level[i] = std::make_shared<Image>();
    level[i]->create(256);
  }
  for (int i = n - 1; i > 0; i--) {
    std::shared_ptr<Image> from = level[i];
    blur<<<1, 255>>>(from->view, level[i - 1]->cells);
  }
  if (n > 20)
    blur<<<1, 255>>>(level[10]->view, level[11]->cells);
}
