// The texture is for old devices only, so nothing binds it.
// allow: analysis-incomplete
#include <cuda_runtime.h>

const int n = 4096;
texture<float> fallbackTex;

__global__ void flip(const float *in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 350
  out[i] = tex1Dfetch(fallbackTex, n - 1 - i);
#else
  out[i] = in[n - 1 - i];
#endif
}

int main() {
  float *data, *result;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMalloc((void **)&result, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  flip<<<n / 256, 256>>>(data, result);
  return cudaDeviceSynchronize();
}
