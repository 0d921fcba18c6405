// The reference is bound to the input of each doubling.
// static-only: it needs HIP
#include <hip/hip_runtime.h>
#include <numeric>
#include <vector>

texture<int, 1, hipReadModeElementType> partialTex;

__global__ void scanStep(int *out, int stride, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int v = tex1Dfetch(partialTex, i);
  if (i >= stride) v += tex1Dfetch(partialTex, i - stride);
  out[i] = v;
}

int main() {
  const int n = 1 << 15;
  const size_t bytes = n * sizeof(int);
  std::vector<int> values(n);
  std::iota(values.begin(), values.end(), 0);

  int *d_in = nullptr, *d_out = nullptr;
  hipMalloc(&d_in, bytes);
  hipMalloc(&d_out, bytes);
  hipMemcpyHtoD(d_in, values.data(), bytes);

  size_t offset = 0;
  for (int stride = 1; stride < n; stride <<= 1) {
    hipBindTexture(&offset, partialTex, d_in, bytes);
    scanStep<<<n / 256, 256, 0, hipStreamDefault>>>(d_out, stride, n);
    hipDeviceSynchronize();
    int *t = d_in;
    d_in = d_out;
    d_out = t;
  }
  hipMemcpyDtoH(values.data(), d_in, bytes);
  hipUnbindTexture(partialTex);
  hipFree(d_in);
  hipFree(d_out);
  return values.back() == n / 2 * (n - 1) ? 0 : 1;
}
