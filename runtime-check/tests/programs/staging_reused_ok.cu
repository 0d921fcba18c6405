// The array's source becomes scratch, and a slice of a block gets a new owner.
#include "view.cuh"

__global__ void sample(cudaTextureObject_t in, float *out, float *scratch) {
  int i = blockIdx.x * 64 + threadIdx.x;
  out[i] = tex2D<float>(in, threadIdx.x, blockIdx.x);
  if (scratch)
    scratch[i] = i;
}

int main() {
  const int n = 64 * 64;
  float *stage = ramp(n), *block = ramp(8 * n), *out = zeros(n);
  for (float *source : {stage, block}) {
    cudaArray_t array = newArray({64, 64});
    cudaMemcpy2DToArray(array, 0, 0, source, 256, 256, 64, cudaMemcpyDefault);
    cudaTextureObject_t view = viewOf(resourceOf(array));
    for (int i = 0; i < 4; i++)
      sample<<<64, 64>>>(view, source == stage ? out : block, source == stage ? stage : nullptr);
  }
  return cudaDeviceSynchronize();
}
