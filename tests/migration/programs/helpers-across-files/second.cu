#include "buffer.h"
#include "table.cuh"

static __global__ void scale(int *out) { out[threadIdx.x] *= entry(threadIdx.x); }

template <class Texture> static void detach(Texture &which) { cudaUnbindTexture(which); }

void addOthers(int *out) {
  Buffer(32, 7).attach(table);
  scale<<<1, 32>>>(out);
  detach(table);
}
