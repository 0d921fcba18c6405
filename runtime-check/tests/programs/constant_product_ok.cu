// The assembler fuses a product of constants or arguments inside a later loop, and so must a copy.
// also-nvcc: -arch=sm_{arch}
// says: "instrumented": 2, "cleared": 0, "unchecked": 0
// same-output: yes
#include "view.cuh"

__constant__ float model[2] = {1.2345679f, 9.8765431f};

__global__ void misfit(cudaTextureObject_t in, float *out, int taps, float step) {
  int i = 2 * (blockIdx.x * 256 + threadIdx.x);
  float expected = model[0] * model[1], area = step * step, sum = 0;
  for (int k = 0; k < taps; k++) {
    float value = tex1Dfetch<float>(in, i + 2 * k + 1);
    sum += (expected - value) * (area - value);
  }
  out[i] = sum;
}

int main() {
  const int n = 4096;
  float *cells = ramp(n);
  for (float *out : {zeros(n), cells}) {
    misfit<<<n / 512, 256>>>(viewOf(cells, n), out, 5, 0.1f);
    printHash(out, n);
  }
}
