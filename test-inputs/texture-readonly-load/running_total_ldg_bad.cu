#include <cuda_runtime.h>

#define LOAD(base, at) __ldg((base) + (at))

extern "C" __global__ void fused_row_sum(float* t0, float* t1, int inner) {
  const int row = 128 * blockIdx.x + threadIdx.x;
  t1[row] = 0.f;
  for (int k = 0; k < inner; k++) {
    t1[row] = LOAD(t1, row) + LOAD(t0, row * inner + k);
  }
}

int main() {
  int rows = 1024, inner = 48;
  float* buffers[2];
  cudaMalloc(&buffers[0], sizeof(float) * rows * inner);
  cudaMalloc(&buffers[1], sizeof(float) * rows);
  cudaMemset(buffers[0], 0, sizeof(float) * rows * inner);

  void* args[] = {&buffers[0], &buffers[1], &inner};
  cudaLaunchKernel((const void*)fused_row_sum, dim3(rows / 128), dim3(128), args, 0, nullptr); // expect: texture-readonly-load
  cudaError_t status = cudaDeviceSynchronize();

  for (float* b : buffers) {
    cudaFree(b);
  }
  return status == cudaSuccess ? 0 : 1;
}
