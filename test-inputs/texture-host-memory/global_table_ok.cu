#include <cuda_runtime.h>

texture<int, 1> paletteTex;
int palette[256];

__global__ void colour(int *out) { out[threadIdx.x] = tex1Dfetch(paletteTex, threadIdx.x); }

int main() {
  for (int k = 0; k < 256; k++) palette[k] = k * 0x010101;
  int *d_palette, *out;
  cudaMalloc(&d_palette, 256 * sizeof(int));
  cudaMalloc(&out, 256 * sizeof(int));
  cudaMemcpy(d_palette, palette, sizeof palette, cudaMemcpyHostToDevice);
  cudaBindTexture(0, paletteTex, d_palette, sizeof palette);
  colour<<<1, 256>>>(out);
  return cudaDeviceSynchronize();
}
