// The array's source takes a second stage's result, or that of a loop which the host's clock times. The tiles go backwards.
#include "view.cuh"

__global__ void sample(cudaTextureObject_t in, float *out, float left, float step) {
  out[blockIdx.x * 64 + threadIdx.x] = tex2D<float>(in, left + threadIdx.x * step, blockIdx.x * step);
}
__global__ void twice(const float *in, float *out) { out[blockIdx.x * 64 + threadIdx.x] = 2 * in[blockIdx.x * 64 + threadIdx.x]; }

int main() {
  float *middle = zeros(64 * 64);
  for (int kind = 0; kind < 3; kind++) {
    float *image = ramp(64 * 64);
    cudaArray_t array = newArray({64, 64});
    cudaMemcpy2DToArray(array, 0, 0, image, 256, 256, 64, cudaMemcpyDefault);
    cudaTextureObject_t view = viewOf(resourceOf(array));
    for (int i = 5; i >= 0; i--)
      if (kind == 0) {
        sample<<<64, 64>>>(view, middle, i, 1 / 64.f);
        twice<<<64, 64>>>(middle, image);
        first(image);
      } else if (kind == 1) {
        sample<<<64, 64>>>(view, image, 0, 1);
        cudaDeviceSynchronize();
      } else {
        cudaMemset(image, 0, 64 * 256);
        sample<<<64, 64>>>(view, image, 0, 1);
      }
    first(image);
  }
}
