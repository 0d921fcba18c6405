#include <cuda_runtime.h>

texture<float> xTex;

__global__ void scale(float *x, int count) {
  const int stride = blockDim.x * gridDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += stride)
    x[i] = 3 * tex1Dfetch(xTex, i);
}

int main(int argc, char **) {
  int count = 100000 * argc;
  float *x;
  cudaMalloc((void **)&x, count * sizeof(float));
  cudaMemset(x, 0, count * sizeof(float));
  cudaBindTexture(0, xTex, x, count * sizeof(float));
  scale<<<30, 256>>>(x, count); // expect: texture-in-place
  return cudaDeviceSynchronize();
}
