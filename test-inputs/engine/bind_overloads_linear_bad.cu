// Each way to bind linear memory, with a launch that shows it was understood.
// runtime-allow: texture-stale-binding
#include <cuda_runtime.h>

const int n = 1024;
texture<float> tex;

__global__ void reverse(float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch(tex, n - 1 - i);
}

int main() {
  const size_t bytes = n * sizeof(float);
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  float *a, *b, *c, *d;
  cudaMalloc(&a, n * sizeof(float));
  cudaMalloc(&b, n * sizeof(float));
  cudaMalloc(&c, n * sizeof(float));
  cudaMalloc(&d, n * sizeof(float));
  cudaMemset(a, 0, n * sizeof(float));
  cudaMemset(b, 0, n * sizeof(float));
  cudaMemset(c, 0, n * sizeof(float));
  cudaMemset(d, 0, n * sizeof(float));
  cudaBindTexture(0, tex, a, bytes);
  reverse<<<n / 256, 256>>>(a); // expect: texture-write-read
  cudaBindTexture(0, tex, b, format, bytes);
  reverse<<<n / 256, 256>>>(a);
  reverse<<<n / 256, 256>>>(b); // expect: texture-write-read
  cudaBindTexture(0, &tex, c, &format, bytes);
  reverse<<<n / 256, 256>>>(b);
  reverse<<<n / 256, 256>>>(c); // expect: texture-write-read
  cudaBindTexture(0, tex, d);
  reverse<<<n / 256, 256>>>(c);
  reverse<<<n / 256, 256>>>(d); // expect: texture-write-read
  cudaUnbindTexture(&tex);
  return cudaDeviceSynchronize();
}
