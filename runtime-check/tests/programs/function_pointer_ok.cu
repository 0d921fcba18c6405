// args: --require-checked
// says: "compared": 1
#include "view.cuh"

__device__ float twice(float x) { return 2 * x + 2; }
__device__ float (*chosen)(float) = twice;

__global__ void apply(cudaTextureObject_t in, float *out) { *out = chosen(tex1Dfetch<float>(in, 0)); }

int main() {
  float *out = zeros(1);
  apply<<<1, 1>>>(viewOf(zeros(1), 1), out);
  return first(out) != 2;
}
