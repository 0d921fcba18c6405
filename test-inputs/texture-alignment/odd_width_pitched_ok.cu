#include <cuda_runtime.h>

const int w = 333, h = 77;
texture<unsigned char, 2> grayTex;

__global__ void column(int *out) { out[threadIdx.x] = tex2D(grayTex, w - 1, threadIdx.x); }

int main() {
  unsigned char *gray;
  size_t pitch;
  cudaMallocPitch(&gray, &pitch, w, h);
  cudaMemset2D(gray, pitch, 7, w, h);
  int *out;
  cudaMalloc((void **)&out, h * sizeof(int));
  cudaBindTexture2D(NULL, grayTex, gray, w, h, pitch);
  column<<<1, h>>>(out);
  return cudaDeviceSynchronize();
}
