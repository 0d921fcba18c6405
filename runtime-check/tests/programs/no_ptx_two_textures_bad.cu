// nvcc: -arch=native
#include "view.cuh"

__global__ void advect(cudaTextureObject_t speed, cudaTextureObject_t density, float *out, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x)
    out[i] = tex1Dfetch<float>(density, i - tex1Dfetch<float>(speed, i));
}
__global__ void shift(cudaTextureObject_t in, cudaSurfaceObject_t out, float add) {
  surf2Dwrite(add + tex2D<float>(in, threadIdx.x + 1, blockIdx.x), out, 4 * threadIdx.x, blockIdx.x);
}

int main() {
  float *density = ramp(999);
  advect<<<1, 64>>>(viewOf(ramp(999), 999), viewOf(density, 999), density, 999); // expect: texture-write-read
  cudaArray_t array = newArray({64, 8});
  cudaMemcpy2DToArray(array, 0, 0, density, 256, 256, 8, cudaMemcpyDefault);
  shift<<<8, 64>>>(viewOf(resourceOf(array)), surfaceOf(array), 1); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
