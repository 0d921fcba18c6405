// Each race happens once, after many frames that are in order. One warp is not whole.
// says: "unchecked": 0
#include "view.cuh"

__global__ void fill(float *out, int first) { out[first + threadIdx.x] = threadIdx.x; }
__global__ void draw(cudaSurfaceObject_t out, int top) { surf2Dwrite(1.f, out, threadIdx.x * 4, top + blockIdx.x); }
__global__ void scroll(cudaTextureObject_t in, float *out, const float *by) {
  out[threadIdx.x] = tex2D<float>(in, threadIdx.x, *by + blockIdx.x);
}

int main() {
  float *in = zeros(64), *out = zeros(64), *by = zeros(1);
  cudaArray_t array = newArray({64, 64});
  cudaTextureObject_t line = viewOf(in, 64), image = viewOf(resourceOf(array));
  cudaSurfaceObject_t canvas = surfaceOf(array);
  cudaStream_t first = newStream(), second = newStream();
  for (int frame = 0; frame < 20; frame++) {
    fill<<<1, 20, 0, first>>>(in, frame);
    draw<<<32, 64, 0, first>>>(canvas, frame);
    if (frame != 17)
      cudaDeviceSynchronize();
    smooth<<<1, 64, 0, second>>>(line, out, 64); // expect: texture-stream-race
    scroll<<<32, 64, 0, second>>>(image, out, by); // expect: texture-stream-race
    cudaDeviceSynchronize();
  }
}
