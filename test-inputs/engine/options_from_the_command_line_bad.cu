// static-only: the fault needs an argument
#include <cstring>
#include <cstdlib>
#include <string>
#include <vector>
#include <iostream>

texture<float> cells;

__global__ void smooth(float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i > 0 && i < n - 1) out[i] = tex1Dfetch(cells, i - 1) + tex1Dfetch(cells, i + 1);
}

static bool hasFlag(int argc, char **argv, const char *name) {
  bool found = false;
  for (int i = 1; i < argc; i++) {
    int start = 0;
    while (argv[i][start] == '-') start++;
    if (start >= (int)strlen(argv[i]) - 1) start = 0;
    const char *equals = strchr(argv[i] + start, '=');
    int length = equals ? int(equals - argv[i] - start) : (int)strlen(argv[i] + start);
    if (length == (int)strlen(name) && !strncmp(argv[i] + start, name, length)) found = true;
  }
  return found;
}

int main(int argc, char **argv) {
  int n = 4096;
  std::vector<std::string> words(argv, argv + argc);
  for (const std::string &word : words) std::cout << word << '\n';
  for (const char *name : {"help", "version", "device", "quiet", "file", "bench", "seed", "list"})
    if (hasFlag(argc, argv, name)) exit(0);
  if (hasFlag(argc, argv, "large")) n *= 16;
  float *a, *b;
  cudaMalloc(&a, n * sizeof(float));
  cudaMalloc(&b, n * sizeof(float));
  cudaMemset(a, 0, n * sizeof(float));
  cudaBindTexture(0, cells, a, n * sizeof(float));
  smooth<<<n / 256, 256>>>(hasFlag(argc, argv, "inplace") ? a : b, n); // expect: texture-write-read
}
