#include "view.cuh"

const int n = 1 << 12;

__global__ void scale(const float *__restrict__ in, float *__restrict__ out) {
  int i = blockIdx.x * 256 + threadIdx.x;
  out[i] = 2 * in[i];
}
__global__ void offset(cudaTextureObject_t in, float *base, int at) { base[at + threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x ^ 1); }

int main() {
  float *block = zeros(1 << 28), *far = block + (1 << 27);
  smooth<<<n / 256, 256>>>(viewOf(far, n), far - 64, n); // expect: texture-write-read
  scale<<<n / 256, 256>>>(far, far + n - 8); // expect: texture-readonly-load
  float *base = zeros(64), *data = zeros(64);
  offset<<<1, 64>>>(viewOf(data, 64), base, data - base); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
