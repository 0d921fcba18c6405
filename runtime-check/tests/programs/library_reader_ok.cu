// The library only reads the texture's memory, and writes other memory.
// args: --require-checked
#include <cublas_v2.h>
#include "view.cuh"

int main() {
  const int n = 1 << 14;
  cudaStream_t reading = newStream(), fetching = newStream();
  cublasHandle_t blas;
  MUST(cublasCreate(&blas) || cublasSetStream(blas, reading));
  float *in = ramp(n), *sum = zeros(n), *out = zeros(n), two = 2;
  cudaTextureObject_t view = viewOf(in, n);
  for (int i = 0; i < 20; i++) {
    MUST(cublasSaxpy(blas, n, &two, in, 1, sum, 1));
    smooth<<<n / 256, 256, 0, fetching>>>(view, out, n);
  }
  order(fetching, reading);
  MUST(cublasSscal(blas, n, &two, in, 1));
  return cudaDeviceSynchronize();
}
