// runtime-miss: only the source tells which buffer is meant
#include <cuda_runtime.h>

texture<float> listTex;
float *list, *sum;

__global__ void total(float *out) { atomicAdd(out, tex1Dfetch(listTex, threadIdx.x)); }
__global__ void number(float *items) { items[threadIdx.x] = threadIdx.x; }

int main() {
  cudaMalloc(&list, 256 * sizeof(float));
  cudaMalloc(&sum, 256 * sizeof(float));
  cudaMemset(list, 0, 256 * sizeof(float));
  cudaMemset(sum, 0, 256 * sizeof(float));
  cudaBindTexture(0, listTex, list, 256 * sizeof(float));
  total<<<1, 256>>>(sum);

  float *old = list;
  cudaMalloc(&list, 512 * sizeof(float));
  number<<<1, 512>>>(list);
  total<<<1, 256>>>(sum); // expect: texture-stale-binding
  cudaDeviceSynchronize();
  return cudaFree(old);
}
