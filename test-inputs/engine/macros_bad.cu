#include <cuda_runtime.h>
#include <cstdlib>

#define CHECK(call) do { cudaError_t e_ = (call); if (e_ != cudaSuccess) exit(e_); } while (0)
#define DECLARE(name) texture<float> name##Tex; float *name
#define BIND(name) CHECK(cudaBindTexture(0, name##Tex, name, N * sizeof(float)))
#define FETCH(name, i) tex1Dfetch(name##Tex, i)
#define N 2048

DECLARE(pressure);
DECLARE(velocity);

__global__ void gradient(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = FETCH(pressure, (i + 1) % N) - FETCH(pressure, i);
}

int main() {
  cudaMalloc(&pressure, N * sizeof(float));
  cudaMalloc(&velocity, N * sizeof(float));
  cudaMemset(pressure, 0, N * sizeof(float));
  cudaMemset(velocity, 0, N * sizeof(float));
  BIND(pressure);
  BIND(velocity);
  gradient<<<N / 128, 128>>>(pressure); // expect: texture-write-read
  CHECK(cudaDeviceSynchronize());
}
