#include <cuda_runtime.h>

const int n = 256;
texture<float, 1> curveTex;

__global__ void lookUp(float *out) { out[threadIdx.x] = tex1Dfetch(curveTex, threadIdx.x); }

int main() {
  float *out;
  cudaMalloc(&out, n * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, n, 0);
  static float host[n];
  cudaMemcpy2DToArray(array, 0, 0, host, n * sizeof(float), n * sizeof(float), 1, cudaMemcpyHostToDevice);
  cudaBindTextureToArray(curveTex, array);
  lookUp<<<1, n>>>(out); // expect: texture-fetch-mismatch
  return cudaDeviceSynchronize();
}
