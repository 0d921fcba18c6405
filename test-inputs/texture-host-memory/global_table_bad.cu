#include <cuda_runtime.h>

texture<int, 1> paletteTex;
int palette[256];

__global__ void colour(int *out) { out[threadIdx.x] = tex1Dfetch(paletteTex, threadIdx.x); }

int main() {
  for (int k = 0; k < 256; k++) palette[k] = k * 0x010101;
  int *out;
  cudaMalloc(&out, 256 * sizeof(int));
  cudaBindTexture(0, paletteTex, palette, sizeof palette); // expect: texture-host-memory
  colour<<<1, 256>>>(out);
  return cudaDeviceSynchronize();
}
