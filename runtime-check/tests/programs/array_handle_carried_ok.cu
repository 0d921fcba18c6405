#include "view.cuh"

__global__ void take(const void *storage, bool isLinear, float *to) {
  *to = isLinear ? *(const float *)storage : 1;
}

int main() {
  cudaArray_t array = newArray({16, 16, 0});
  float *out = zeros(4);
  MUST(cudaMemcpy(out + 2, &array, sizeof array, cudaMemcpyHostToDevice));
  take<<<1, 1>>>(array, false, out);
  return first(out) != 1;
}
