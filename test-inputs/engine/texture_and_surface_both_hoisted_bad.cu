// runtime-miss: only the source tells which buffer is meant
// Neither the texture nor the surface follows the swap, so every pass repeats the first.
#include <cuda_runtime.h>
#include <utility>

const int side = 64;
texture<float, 2> before;
surface<void, 2> after;
struct Grid { cudaArray_t cells; };

__global__ void relax() {
  int x = threadIdx.x, y = blockIdx.x;
  surf2Dwrite((tex2D(before, x - 1, y) + tex2D(before, x + 1, y)) / 2, after, x * 4, y);
}

int main() {
  static float start[side * side];
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  Grid a, b, *from = &a, *to = &b;
  cudaMallocArray(&a.cells, &format, side, side, cudaArraySurfaceLoadStore);
  cudaMallocArray(&b.cells, &format, side, side, cudaArraySurfaceLoadStore);
  cudaMemcpy2DToArray(a.cells, 0, 0, start, side * 4, side * 4, side, cudaMemcpyHostToDevice);
  cudaBindTextureToArray(before, from->cells);
  cudaBindSurfaceToArray(after, to->cells);
  for (int pass = 0; pass < 4; pass++) {
    relax<<<side, side>>>(); // expect: texture-stale-binding
    std::swap(from, to);
  }
  return cudaDeviceSynchronize();
}
