// static-only: it needs arguments
// A table is built in batches of rows. A batch reads the last row of the batch before it.
#include <cuda_runtime.h>
#include <algorithm>
#include <cstdlib>

__constant__ unsigned kLaneStride;

__global__ void extend(unsigned *table, int first, int last) {
  unsigned lane = (blockIdx.x * blockDim.x + threadIdx.x) * kLaneStride;
  int row = first;
  unsigned state = lane;
  if (row == 0)
    table[lane + row++] = state;
  else
    state = __ldg(table + lane + row - 1);
  while (row < last) {
    state = state * 1664525u + 1013904223u;
    table[lane + row] = state;
    ++row;
  }
}

int main(int, char **argv) {
  unsigned rows = atoi(argv[1]), batch = atoi(argv[2]);
  unsigned *table;
  cudaMalloc(&table, 256 * rows * sizeof(unsigned));
  cudaMemcpyToSymbol(kLaneStride, &rows, sizeof rows);
  unsigned done = 0;
  do {
    extend<<<2, 128>>>(table, done, std::min(done + batch, rows)); // expect: analysis-incomplete
    done += batch;
  } while (done < rows);
  return cudaDeviceSynchronize();
}
