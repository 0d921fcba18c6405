// Each launch either writes the bound buffer or fetches it.
#include <cuda_runtime.h>

const int n = 4096;
texture<float> positionTex;

__global__ void forces(float *force) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  force[i] = tex1Dfetch(positionTex, (i + 1) % n) - tex1Dfetch(positionTex, i);
}

__global__ void integrate(float *position, const float *force, float dt) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  position[i] += dt * force[i];
}

int main() {
  float *position, *force;
  cudaMalloc(&position, n * sizeof(float));
  cudaMalloc(&force, n * sizeof(float));
  cudaMemset(position, 0, n * sizeof(float));
  cudaBindTexture(0, positionTex, position, n * sizeof(float));
  for (int step = 0; step < 100; step++) {
    forces<<<n / 256, 256>>>(force);
    integrate<<<n / 256, 256>>>(position, force, 0.01f);
  }
  return cudaDeviceSynchronize();
}
