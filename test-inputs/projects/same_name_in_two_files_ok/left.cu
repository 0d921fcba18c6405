// This tex is not the one in right.cu.
#include <cuda_runtime.h>

static const int n = 1024;
static texture<float> tex;

static __global__ void shift(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch(tex, (i + 1) % n);
}

void bindLeft(float *data) { cudaBindTexture(0, tex, data, n * sizeof(float)); }
void shiftLeft(float *out) { shift<<<n / 256, 256>>>(out); }
