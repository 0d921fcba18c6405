#include "buffer.h"
#include "table.cuh"

texture<int> squares;

static __global__ void add(int *out) { out[threadIdx.x] += entry(threadIdx.x); }
__global__ void addSquares(int *out) { out[threadIdx.x] += tex1Dfetch(squares, threadIdx.x); }

void addUp(int *out) {
  static const Buffer values(32, 3);
  values.attach(table);
  add<<<1, 32>>>(out);
}

void prepareSquares() { Buffer(32, 1000).attach(&squares); }
