#include <cuda_runtime.h>

static const int n = 1024;
static texture<float> tex;

static __global__ void shift(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, (i + n - 1) % n);
}

void bindRight(float *data) { cudaBindTexture(0, tex, data, n * sizeof(float)); }
void shiftRight(float *out) { shift<<<n / 256, 256>>>(out); }
