// static-only: a library, with no main
// The texels are half as wide as what a fetch gives.
texture<unsigned short, 2, cudaReadModeNormalizedFloat> levels;
surface<void, 2> sink;

__global__ void mirror() {
  int x = threadIdx.x, y = blockIdx.x;
  unsigned short level = 65535 * tex2D(levels, x, y);
  surf2Dwrite(level, sink, (31 - x) * sizeof level, y);
}

void mirrorRows(cudaArray *picture, int rows) {
  cudaBindTextureToArray(levels, picture);
  cudaBindSurfaceToArray(sink, picture);
  mirror<<<rows, 32>>>(); // expect: texture-write-read
}
