// The PTX is of another branch than the machine code that runs.
// least-arch: 80
// nvcc: -gencode=arch=compute_{arch},code=sm_{arch} -gencode=arch=compute_75,code=compute_75
// args: --require-checked
// says: "compared": 1
#include "view.cuh"

__global__ void version(cudaTextureObject_t in, float *out) {
#ifdef __CUDA_ARCH__
  *out = tex1Dfetch<float>(in, 0) + __CUDA_ARCH__;
#endif
}

int main() {
  float *out = zeros(1);
  version<<<1, 1>>>(viewOf(zeros(1), 1), out);
  return 3 * (first(out) < 800);
}
