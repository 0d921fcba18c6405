// Each launch reads the handle that was sent for it, whatever the other files
// and streams do.
#include "table.cuh"
#include <vector>

TextureBinding<int> Table::line;
static __global__ void peek(int *out) { *out = tex1Dfetch<int>(lineObject, 0); }

int main() {
  int *here = upload(0), *there = upload(0);
  Table::line.bind(0, upload(4), sizeof(int));
  peek<<<1, 1, 0, Table::line.send(&lineObject)>>>(here);
  peekElsewhere(there);
  printf("two files: %d %d\n", download(here), download(there));

  const int count = 600;
  std::vector<int *> in, out;
  for (int i = 0; i < count; i++) in.push_back(upload(i)), out.push_back(upload(-1));
  cudaStream_t streams[] = {0, newStream(), newStream(), newStream(cudaStreamDefault), cudaStreamPerThread};
  unsigned seed = 1;
  const auto roll = [&](unsigned sides) { return ((seed = seed * 1103515245 + 12345) >> 16) % sides; };
  std::vector<int> wanted;
  for (int i = 0; i < count; i++) {
    wanted.push_back(i == 0 || roll(2) ? i : wanted.back());
    Table::line.bind(0, in[wanted.back()], sizeof(int));
    const unsigned chosen = roll(5);
    if (roll(4) == 0) dawdle<1><<<1, 1, 0, streams[chosen]>>>();
    peek<<<1, 1, 0, Table::line.send(&lineObject, streams[chosen])>>>(out[i]);
    if (chosen == 2) cudaStreamDestroy(streams[2]), streams[2] = newStream();
  }
  int wrong = 0;
  for (int i = 0; i < count; i++) wrong += download(out[i]) != wanted[i];
  printf("five streams: %d wrong, %s\n", wrong, lastError());
}
