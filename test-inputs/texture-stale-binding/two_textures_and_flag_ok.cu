// The pointers swap under fixed bindings, and the flag follows them.
#include <cuda_runtime.h>
#include <utility>

const int n = 4096;
texture<float> texA, texB;

__global__ void advance(float *out, int readA) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int right = (i + 1) % n;
  out[i] = readA ? tex1Dfetch(texA, right) : tex1Dfetch(texB, right);
}

int main() {
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(in, 0, n * sizeof(float));
  cudaBindTexture(0, texA, in, n * sizeof(float));
  cudaBindTexture(0, texB, out, n * sizeof(float));
  int readA = 1;
  for (int t = 0; t < 90; t++) {
    advance<<<n / 256, 256>>>(out, readA);
    std::swap(in, out);
    readA ^= 1;
  }
  return cudaDeviceSynchronize();
}
