#include <cuda_runtime.h>

const int w = 256, h = 256;
texture<float, 2> matrixTex;

__global__ void transpose(float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = tex2D(matrixTex, y, x);
}

int main() {
  float *matrix, *transposed;
  cudaMalloc((void **)&matrix, w * h * sizeof(float));
  cudaMalloc((void **)&transposed, w * h * sizeof(float));
  cudaMemset(matrix, 0, w * h * sizeof(float));
  cudaBindTexture2D(0, matrixTex, matrix, w, h, w * sizeof(float));
  transpose<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(matrix); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
