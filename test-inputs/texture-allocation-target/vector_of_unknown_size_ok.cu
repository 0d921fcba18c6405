// static-only: a library, with no main
#include <vector>

struct Picture { unsigned char *planes[3]; };

static void prepare(std::vector<Picture> &batch, int files) {
  for (int i = 0; i < files; i++)
    for (int p = 0; p < 3; p++) cudaMalloc(&batch[i].planes[p], 4096);
}

void decode(int batchSize, int files) {
  std::vector<Picture> batch(batchSize);
  prepare(batch, files);
}
