#include <cuda_runtime.h>
#include <utility>

const int n = 4096;
texture<float> inTex;

__global__ void smooth(float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = 0.5f * (tex1Dfetch(inTex, i) + tex1Dfetch(inTex, (i + 1) % n));
}

__global__ void copyBack(const float *from, float *to) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  to[i] = from[i];
}

int main() {
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(in, 0, n * sizeof(float));
  cudaBindTexture(0, inTex, in, n * sizeof(float));
  for (int k = 0; k < 10; k++) {
    smooth<<<n / 256, 256>>>(out);
    std::swap(in, out);
    copyBack<<<n / 256, 256>>>(in, out);
    std::swap(in, out);
  }
  return cudaDeviceSynchronize();
}
