#include <cuda_runtime.h>

const int n = 4096;
texture<float> tex;

__global__ void smooth(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = 0.5f * (tex1Dfetch(tex, i) + tex1Dfetch(tex, (i + 1) % n));
}

int main() {
  static float host[n];
  int k = 0;
  while (k < n) host[k++] = 1;
  do {
    host[--k] *= 2;
  } while (k > 0);
  float *data;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMemcpy(data, host, sizeof host, cudaMemcpyHostToDevice);
  cudaBindTexture(0, tex, data, sizeof host);
  smooth<<<n / 256, 256>>>(data); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
