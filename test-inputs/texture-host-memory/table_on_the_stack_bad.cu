#include <cuda.h>
#include <stdio.h>

texture<unsigned, cudaTextureType2D, cudaReadModeElementType> codes;

__global__ void corner(int *answer) { *answer = tex2D(codes, 0, 0); }

int main() {
  unsigned table[6][7] = {{31}};
  int *answer, got = -1;
  size_t pitch;
  cudaMalloc(&answer, sizeof(int));
  cudaMallocPitch((void **)table, &pitch, 7, 6); // expect: texture-allocation-target
  cudaBindTexture2D(NULL, codes, table, cudaCreateChannelDesc<unsigned>(), 7, 6, pitch); // expect: texture-host-memory
  corner<<<1, 1>>>(answer);
  cudaThreadSynchronize();
  cudaMemcpy(&got, answer, sizeof got, cudaMemcpyDeviceToHost);
  return got != 31;
}
