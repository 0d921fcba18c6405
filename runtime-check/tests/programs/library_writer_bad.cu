#include <cublas_v2.h>
#include "view.cuh"

const int n = 1 << 14;

__global__ void fill(float *out) { out[blockIdx.x * 256 + threadIdx.x] = threadIdx.x; }

int main() {
  cudaStream_t writing = newStream(), fetching = newStream();
  cublasHandle_t blas;
  MUST(cublasCreate(&blas) || cublasSetStream(blas, writing));
  float *a = ramp(n), *b = ramp(n), *c = ramp(n), *out = zeros(n), two = 2;
  cudaTextureObject_t view = viewOf(a, n);
  MUST(cublasSscal(blas, n, &two, a, 1));
  smooth<<<n / 256, 256, 0, fetching>>>(view, out, n); // expect: texture-stream-race
  // These textures are made after their writers are queued.
  MUST(cublasSscal(blas, n, &two, b, 1));
  smooth<<<n / 256, 256, 0, fetching>>>(viewOf(b, n), out, n); // expect: texture-stream-race
  fill<<<n / 256, 256, 0, writing>>>(c);
  smooth<<<n / 256, 256, 0, fetching>>>(viewOf(c, n), out, n); // expect: texture-stream-race
  return cudaDeviceSynchronize();
}
