#include <cuda_runtime.h>

template <class T> void allocate(T **out, size_t count) { cudaMalloc((void **)out, count * sizeof(T)); }
template <class T> void allocateRef(T *&out, size_t count) { cudaMalloc((void **)&out, count * sizeof(T)); }
static void allocateOpaque(void *slot, size_t bytes) { cudaMalloc((void **)slot, bytes); }

struct Handle { void *memory; size_t bytes; };

int main() {
  float *a, *b, *c;
  allocate(&a, 100);
  allocateRef(b, 100);
  allocateOpaque(&c, 400);
  Handle handle;
  cudaMalloc((void **)&handle, 400); // Its first member is a pointer.
  return cudaDeviceSynchronize();
}
