// Each block stages its part and a window after it, which is the next block's.
#include <cstdlib>

texture<float> series;

__global__ void score(float *result, int length, int window) {
  extern __shared__ float staged[];
  int base = blockDim.x * blockIdx.x;
  for (int i = threadIdx.x; i < blockDim.x + window; i += blockDim.x)
    staged[i] = tex1Dfetch(series, base + i);
  __syncthreads();
  if (base + threadIdx.x < length - window + 1)
    result[base + threadIdx.x] = staged[threadIdx.x] - staged[threadIdx.x + window];
}

int main(int argc, char **argv) {
  int length = atoi(argc > 2 ? argv[1] : "4096"), window = atoi(argc > 2 ? argv[2] : "64");
  float *samples, *scores;
  cudaMalloc(&samples, length * sizeof(float));
  cudaMalloc(&scores, length * sizeof(float));
  cudaMemset(samples, 0, length * sizeof(float));
  cudaBindTexture(0, series, samples, length * sizeof(float));
  int blocks = (length - window + 256) / 256;
  score<<<blocks, 256, (256 + window) * sizeof(float)>>>(samples, length, window); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
