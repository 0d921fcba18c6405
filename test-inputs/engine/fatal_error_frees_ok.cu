// The path that frees the buffer never reaches the launch.
#include <cuda_runtime.h>
#include <cstdlib>
#include <stdexcept>

const int n = 1024;
texture<float> tex;

__global__ void reverse(float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, n - 1 - i);
}

static void giveUp(float *buffer) {
  cudaFree(buffer);
  exit(1);
}

int main(int argc, char **) {
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaMemset(in, 0, n * sizeof(float));
  cudaBindTexture(0, tex, in, n * sizeof(float));
  if (argc > 3) giveUp(in);
  try {
    if (argc > 2) {
      cudaUnbindTexture(tex);
      throw std::runtime_error("too many arguments");
    }
    reverse<<<n / 256, 256>>>(out);
  } catch (const std::exception &) {
    return 2;
  }
  return cudaDeviceSynchronize() != cudaSuccess;
}
