// mmap gives pageable memory until it is registered.
#include <cuda_runtime.h>
#include <sys/mman.h>

const int n = 1024;

texture<float> samples;

int main() {
  size_t bytes = n * sizeof(float);
  void *pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return cudaBindTexture(nullptr, samples, pages, bytes); // expect: texture-host-memory
}
