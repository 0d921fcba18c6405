// static-only: it needs an input file
// The loader returns null if the file can't be opened, and malloc'd memory otherwise.
#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

const int count = 4096;
texture<float> heights;

__global__ void slope(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(heights, (i + 1) % count) - tex1Dfetch(heights, i);
}

static float *readProfile(const char *name) {
  FILE *file = fopen(name, "rb");
  if (!file) return nullptr;
  float *values = (float *)malloc(count * sizeof(float));
  fread(values, sizeof(float), count, file);
  fclose(file);
  return values;
}

int main() {
  float *profile = readProfile("profile.bin"), *uploaded, *out;
  cudaMalloc(&uploaded, count * sizeof(float));
  cudaMalloc(&out, count * sizeof(float));
  cudaMemcpy(uploaded, profile, count * sizeof(float), cudaMemcpyHostToDevice);
  cudaBindTexture(0, heights, profile, count * sizeof(float)); // expect: texture-host-memory
  slope<<<count / 256, 256>>>(out); // expect: analysis-incomplete
  return cudaDeviceSynchronize();
}
