#include "view.cuh"

__global__ void take(cudaTextureObject_t in, float *out) {
  out[blockIdx.x * blockDim.x + threadIdx.x] = tex2D<float>(in, threadIdx.x, blockIdx.x);
}

int main() {
  float *image = ramp(32 * 32), *out = zeros(32 * 32);
  cudaArray_t atlas = newArray({32, 32, 0}), whole = newArray({32, 32, 0});
  cudaMemcpy2DToArray(atlas, 0, 0, image, 128, 32, 32, cudaMemcpyDeviceToDevice);
  take<<<32, 8>>>(viewOf(resourceOf(atlas)), out);
  cudaMemcpy2DToArray(whole, 0, 0, image, 128, 32, 32, cudaMemcpyDeviceToDevice); // expect: texture-extent
  take<<<32, 32>>>(viewOf(resourceOf(whole)), out);
  return cudaDeviceSynchronize();
}
