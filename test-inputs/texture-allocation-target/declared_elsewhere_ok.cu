// A variable that another file defines still has the type that it is declared with.
// static-only: its variables are defined elsewhere
#include <cuda_runtime.h>

extern float *table;

int main() {
  return cudaMalloc((void **)&table, 256 * sizeof(float));
}
