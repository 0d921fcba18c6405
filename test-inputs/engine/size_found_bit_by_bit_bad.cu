#include <cassert>

texture<float> spectrum;

__global__ void mirror(float *out, unsigned n) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned row = i >> (__ffs(n / 2) - 1), x = i & (n / 2 - 1);
  float low = tex1Dfetch(spectrum, row * n + x), high = tex1Dfetch(spectrum, row * n + n - 1 - x);
  out[row * n + x] = high;
  out[row * n + n - 1 - x] = low;
}

unsigned powerOfTwoAbove(unsigned size) {
  int bit;
  for (bit = 31; bit >= 0; bit--)
    if (size & (1u << bit)) break;
  return 2u << bit;
}

int main() {
  unsigned n = powerOfTwoAbove(700);
  assert(n == 1024);
  float *data;
  cudaMalloc(&data, 8 * n * sizeof(float));
  cudaMemset(data, 0, 8 * n * sizeof(float));
  cudaBindTexture(0, spectrum, data, 8 * n * sizeof(float));
  mirror<<<8 * n / 2 / 128, 128>>>(data, n); // expect: texture-in-place
  return cudaDeviceSynchronize();
}
