// The second launch repeats the first: one cause, one finding.
// runtime-allow: texture-in-place
#include <stdio.h>
#include <stdlib.h>
#define COUNT 12

texture<float> levels;

__global__ void bump(float *cells) {
  int col = threadIdx.x + blockIdx.x * blockDim.x;
  int row = threadIdx.y + blockIdx.y * blockDim.y;
  int at = col + row * blockDim.x * gridDim.x;
  if (at < COUNT) cells[at] = tex1Dfetch(levels, at) + 0.25f;
}

int bytes = COUNT * sizeof(float);

int main() {
  float host[COUNT], *cells;
  for (int i = 0; i < COUNT; i++) host[i] = i;
  cudaMalloc((void **)&cells, bytes);
  cudaBindTexture(NULL, levels, cells, bytes);
  cudaMemcpy(cells, host, bytes, cudaMemcpyHostToDevice);
  bump<<<8, 4>>>(cells); // expect: texture-in-place
  bump<<<8, 4>>>(cells);
  cudaMemcpy(host, cells, bytes, cudaMemcpyDeviceToHost);
  cudaUnbindTexture(levels);
  cudaFree(cells);
  return host[5] != 5.5f;
}
