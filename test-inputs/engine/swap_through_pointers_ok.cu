#include <cuda_runtime.h>

const int n = 4096;
texture<float> inTex;

__global__ void smooth(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = 0.5f * (tex1Dfetch(inTex, i) + tex1Dfetch(inTex, (i + 1) % n));
}

static void exchange(void **a, void **b) {
  void *t = *a;
  *a = *b;
  *b = t;
}

int main(int argc, char **) {
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(in, 0, n * sizeof(float));
  cudaBindTexture(0, inTex, in, n * sizeof(float));
  for (int k = 0; k < 25 * argc; k++) {
    smooth<<<n / 256, 256>>>(out);
    exchange((void **)&in, (void **)&out);
    cudaUnbindTexture(inTex);
    cudaBindTexture(0, inTex, in, n * sizeof(float));
  }
  return cudaDeviceSynchronize() != cudaSuccess;
}
