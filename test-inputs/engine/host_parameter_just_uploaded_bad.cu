// static-only: a library, with no main
// No caller is in view, but the parameter is the host side of an upload whose target is then never used.
#include <cuda_runtime.h>

texture<float> angles;

__global__ void weigh(float *views) { views[threadIdx.x] *= cosf(tex1Dfetch(angles, threadIdx.x)); }

void weighViews(float *views, const float *table, int n) {
  float *uploaded;
  cudaMalloc(&uploaded, n * sizeof(float));
  cudaMemcpy(uploaded, table, n * sizeof(float), cudaMemcpyHostToDevice);
  cudaBindTexture(0, angles, table, n * sizeof(float)); // expect: texture-host-memory
  weigh<<<1, n>>>(views);
  cudaDeviceSynchronize();
  cudaFree(uploaded);
}
