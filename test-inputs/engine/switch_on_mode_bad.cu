#include <cuda_runtime.h>

const int n = 4096;
enum Mode { Clear, Copy, Shift };
texture<float> srcTex;

__global__ void apply(float *dst, Mode mode) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  float v = 0;
  switch (mode) {
  case Shift:
    v = tex1Dfetch(srcTex, (i + 1) % n);
    break;
  case Copy:
    v = tex1Dfetch(srcTex, i);
    break;
  default:
    break;
  }
  dst[i] = v;
}

int main() {
  float *src, *dst;
  cudaMalloc((void **)&src, n * sizeof(float));
  cudaMalloc((void **)&dst, n * sizeof(float));
  cudaMemset(src, 0, n * sizeof(float));
  cudaBindTexture(0, srcTex, src, n * sizeof(float));
  apply<<<n / 256, 256>>>(src, Shift); // expect: texture-write-read
  apply<<<n / 256, 256>>>(dst, Copy);
  return cudaDeviceSynchronize() != cudaSuccess;
}
