#include <cstdlib>
texture<float> samples;
static float *buffer;
static int capacity;

__global__ void sum(float *out) { out[threadIdx.x] = tex1Dfetch(samples, threadIdx.x); }

static void reserve(int count) {
  if (count <= capacity) return;
  if (buffer) cudaFree(buffer);
  cudaMalloc(&buffer, count * sizeof(float));
  cudaBindTexture(0, samples, buffer, count * sizeof(float));
  capacity = count;
}

int main() {
  float *out;
  cudaMalloc(&out, 4096);
  for (int frame = 0; frame < 100; frame++) {
    int count = 1 + rand() % 1000;
    reserve(count);
    cudaMemset(buffer, 0, count * sizeof(float));
    sum<<<1, count>>>(out); // expect: analysis-incomplete
  }
  return cudaDeviceSynchronize();
}
