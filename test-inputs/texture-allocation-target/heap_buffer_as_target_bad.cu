#include <cuda_runtime.h>
#include <cstdlib>
#include <cstdio>

int main() {
  const size_t bytes = 4096 * sizeof(float);
  float *signal = (float *)malloc(bytes);
  if (cudaMalloc(reinterpret_cast<void **>(signal), bytes) != cudaSuccess) { // expect: texture-allocation-target
    fprintf(stderr, "out of memory\n");
    return 1;
  }
  free(signal);
  return 0;
}
