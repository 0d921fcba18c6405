// The full copy and the light one fuse the same products as the original.
// also-nvcc: -arch=sm_{arch}
// also-nvcc: -arch=sm_{arch} -G
// also-nvcc: -arch=sm_{arch} --fmad=false
// also-nvcc: -arch=sm_{arch} -Xptxas=-O0
// also-nvcc: -arch=sm_{arch} -Xptxas=--fmad=false
// also-nvcc: -arch=sm_{arch} -use_fast_math
// args: --require-checked
// says: "instrumented": 2
// same-output: yes
#include <cuda_fp16.h>
#include "view.cuh"

const int n = 4096;

__global__ void mix(cudaTextureObject_t in, float *out, float weight) {
  int i = blockIdx.x * 256 + threadIdx.x;
  float a = tex1Dfetch<float>(in, i), product = a * weight;
  out[i] = a;
  float b = tex1Dfetch<float>(in, (i + 5) % n), square = b * b;
  out[n + i] = product - tex1Dfetch<float>(in, (i + 11) % n);
  out[2 * n + i] = square - a * tex1Dfetch<float>(in, (i + 17) % n);
  float kept = a * b;
  out[3 * n + i] = kept;
  out[4 * n + i] = kept - weight;
  out[5 * n + i] = b - sinf(a) * weight + a / b - __half2float(__half(a) * __half(b) - __half(weight));
}

int main() {
  float *block = ramp(7 * n), *apart = zeros(6 * n);
  for (float *out : {block + n, apart}) {
    mix<<<n / 256, 256>>>(viewOf(block, n), out, 1.7182818f);
    printHash(out, 6 * n);
  }
}
