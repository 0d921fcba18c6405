#include <cuda_runtime.h>
#include <cstdlib>

const int n = 1024;
texture<float> dataTex;
struct Mirrored { float *host, *device; };

__global__ void reverse(float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch(dataTex, n - 1 - i);
}

int main() {
  Mirrored m;
  m.host = (float *)calloc(n, sizeof(float));
  float *out;
  cudaMalloc(&out, n * sizeof(float));
  cudaMalloc(&m.device, n * sizeof(float));
  cudaMemcpy(m.device, m.host, n * sizeof(float), cudaMemcpyHostToDevice);
  cudaBindTexture(0, dataTex, m.host, n * sizeof(float)); // expect: texture-host-memory
  reverse<<<n / 256, 256>>>(out);
  return cudaDeviceSynchronize();
}
