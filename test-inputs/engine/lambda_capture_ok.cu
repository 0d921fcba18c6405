// A capture by value keeps the pointer from before the swap.
#include <cuda_runtime.h>
#include <utility>

const int n = 4096;
texture<float> inTex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = 0.5f * (tex1Dfetch(inTex, i) + tex1Dfetch(inTex, (i + 1) % n));
}

int main() {
  float *in, *out;
  cudaMalloc((void **)&in, n * sizeof(float));
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaMemset(in, 0, n * sizeof(float));
  auto pass = [&out](float *source) {
    cudaBindTexture(0, inTex, source, n * sizeof(float));
    smooth<<<n / 256, 256>>>(out);
  };
  for (int k = 0; k < 4; k++) {
    pass(in);
    std::swap(in, out);
  }
  return cudaDeviceSynchronize();
}
