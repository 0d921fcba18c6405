#include <cuda_runtime.h>

namespace {
const int n = 4096;
texture<float> fieldTex;
float *g_field, *g_scratch, *g_target;
} // namespace

__global__ void smooth(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = 0.5f * (tex1Dfetch(fieldTex, i) + tex1Dfetch(fieldTex, (i + 1) % n));
}

void initialise() {
  cudaMalloc(&g_field, n * sizeof(float));
  cudaMalloc(&g_scratch, n * sizeof(float));
  cudaMemset(g_field, 0, n * sizeof(float));
  g_target = g_scratch;
}

void bindAll() { cudaBindTexture(0, fieldTex, g_field, n * sizeof(float)); }

void run() {
  smooth<<<n / 256, 256>>>(g_target);
}

int main() {
  initialise();
  bindAll();
  run();
  return cudaDeviceSynchronize();
}
