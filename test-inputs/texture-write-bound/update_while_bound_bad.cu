// args: --checks=texture-write-bound
#include <cuda_runtime.h>

const int n = 4096;
texture<float> weightTex;

__global__ void smooth(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = 0.5f * (tex1Dfetch(weightTex, i) + tex1Dfetch(weightTex, (i + 1) % n));
}

__global__ void decay(float *weights) { weights[blockIdx.x * blockDim.x + threadIdx.x] *= 0.99f; }

int main() {
  float *weights, *out;
  cudaMalloc((void **)&weights, n * sizeof(float));
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaMemset(weights, 0, n * sizeof(float));
  cudaBindTexture(0, weightTex, weights, n * sizeof(float));
  smooth<<<n / 256, 256>>>(out);
  decay<<<n / 256, 256>>>(weights); // expect: texture-write-bound
  return cudaDeviceSynchronize();
}
