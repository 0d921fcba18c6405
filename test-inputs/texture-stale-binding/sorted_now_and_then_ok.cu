// Every 64th step reorders the data into the other buffer.
#include <cuda_runtime.h>
#include <utility>

const int n = 256;
texture<float> positions;

__global__ void force(float *out) { out[threadIdx.x] = tex1Dfetch(positions, threadIdx.x + 1); }

__global__ void reorder(const float *in, float *out) { out[threadIdx.x] = in[n - 1 - threadIdx.x]; }

float *zeros(int count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  cudaMemset(buffer, 0, count * sizeof(float));
  return buffer;
}

int main() {
  float *current = zeros(n), *sorted = zeros(n), *forces = zeros(n);
  cudaBindTexture(nullptr, positions, current, n * sizeof(float));
  for (int step = 0; step < 100; ++step) {
    force<<<1, n>>>(forces); // expect: analysis-incomplete
    if ((step & 63) == 63) {
      reorder<<<1, n>>>(current, sorted);
      std::swap(current, sorted);
      cudaBindTexture(nullptr, positions, current, n * sizeof(float));
    }
  }
  return cudaDeviceSynchronize();
}
