#include "view.cuh"

__global__ void take(const float *from, float *to) { *to = *from; }

int main() {
  float host[4], *out = zeros(1);
  cudaArray_t array = newArray({16, 16, 0});
  cudaMemset(array, 0, 64); // expect: texture-array-as-pointer
  cudaMemcpy(host, array, sizeof host, cudaMemcpyDeviceToHost); // expect: texture-array-as-pointer
  cudaMemcpy(host, array, sizeof host, cudaMemcpyDefault); // expect: texture-array-as-pointer
  cudaFree(array); // expect: texture-array-as-pointer
  viewOf((float *)array, 16); // expect: texture-array-as-pointer
  take<<<1, 1>>>((float *)array, out); // expect: texture-array-as-pointer
  return cudaDeviceSynchronize();
}
