#include <cuda.h>
#include <stdio.h>

texture<unsigned, cudaTextureType2D, cudaReadModeElementType> codes;

__global__ void corner(int *answer) { *answer = tex2D(codes, 0, 0); }

int main() {
  unsigned table[6][7] = {{31}};
  int *answer, got = -1;
  size_t pitch;
  cudaMalloc(&answer, sizeof(int));
  unsigned *onDevice;
  cudaMallocPitch((void **)&onDevice, &pitch, 7 * sizeof(unsigned), 6);
  cudaMemcpy2D(onDevice, pitch, table, sizeof table[0], sizeof table[0], 6, cudaMemcpyHostToDevice);
  cudaBindTexture2D(NULL, codes, onDevice, cudaCreateChannelDesc<unsigned>(), 7, 6, pitch);
  corner<<<1, 1>>>(answer);
  cudaThreadSynchronize();
  cudaMemcpy(&got, answer, sizeof got, cudaMemcpyDeviceToHost);
  return got != 31;
}
