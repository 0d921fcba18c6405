// nvcc: -arch=native
// args: --require-checked
// says: "instrumented": 0, "cleared": 1, "unchecked": 0, "excluded": 0, "compared": 13
// same-output: yes
#include "view.cuh"

// The step equals the handle of the texture on the output.
__global__ void strided(float *out, size_t step, cudaTextureObject_t in) {
  out[threadIdx.x] = 1 + tex1Dfetch<float>(in, threadIdx.x * step % 64);
}
__global__ void fill(float *out) { out[threadIdx.x] = threadIdx.x; }
__global__ void mirror(cudaTextureObject_t left, float *right) {
  right[blockIdx.x * 128 + threadIdx.x] = 1 + tex2D<float>(left, 63 - threadIdx.x, blockIdx.x);
}
__global__ void bump(cudaSurfaceObject_t in, cudaSurfaceObject_t out) {
  surf2Dwrite(1 + surf2Dread<float>(in, 4 * threadIdx.x, blockIdx.x), out, 4 * threadIdx.x, blockIdx.x);
}

int main() {
  float *buffers[] = {zeros(64), zeros(64)};
  cudaTextureObject_t views[] = {viewOf(buffers[0], 64), viewOf(buffers[1], 64)};
  fill<<<1, 64>>>(buffers[0]);
  for (int step = 0; step < 10; step++)
    strided<<<1, 64>>>(buffers[1 - step % 2], views[1 - step % 2], views[step % 2]);
  printHash(buffers[0], 64);

  float *image = ramp(128 * 32);
  cudaResourceDesc half = {cudaResourceTypePitch2D};
  half.res.pitch2D = {image, cudaCreateChannelDesc<float>(), 64, 32, 512};
  mirror<<<32, 64>>>(viewOf(half), image + 64);
  printHash(image, 128 * 32);

  cudaSurfaceObject_t a = surfaceOf(newArray({64, 8})), b = surfaceOf(newArray({64, 8}));
  bump<<<8, 64>>>(a, b);
  bump<<<8, 64>>>(b, a);
  return cudaDeviceSynchronize();
}
