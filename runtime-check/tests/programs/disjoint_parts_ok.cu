// After many frames in order, two streams work on different halves at once.
// args: --require-checked
// same-output: yes
#include "view.cuh"

__global__ void fill(float *out, float value) { out[blockIdx.x * 64 + threadIdx.x] = value; }
__global__ void reverse(cudaTextureObject_t in, float *out) { out[threadIdx.x] = tex1Dfetch<float>(in, 127 - threadIdx.x); }
__global__ void draw(cudaSurfaceObject_t out, int left, int top) { surf2Dwrite(1.f, out, (left + threadIdx.x) * 4, top + blockIdx.x); }
__global__ void sample(cudaTextureObject_t in, float *out, const float *corner) {
  out[64 + blockIdx.x * 32 + threadIdx.x] = tex2D<float>(in, *corner + 32 + threadIdx.x, *corner + blockIdx.x);
}

int main() {
  float *in = ramp(128), *out = zeros(4096), *corner = zeros(1);
  cudaArray_t array = newArray({64, 64});
  cudaMemcpy2DToArray(array, 0, 0, ramp(4096), 256, 256, 64, cudaMemcpyDefault);
  cudaTextureObject_t line = viewOf(in, 128), image = viewOf(resourceOf(array));
  cudaSurfaceObject_t canvas = surfaceOf(array);
  cudaStream_t first = newStream(), second = newStream();
  cudaDeviceSynchronize();
  for (int frame = 0; frame < 20; frame++) {
    fill<<<1, 64, 0, first>>>(in, frame);
    draw<<<32, 64, 0, first>>>(canvas, 0, 32);
    draw<<<32, 32, 0, first>>>(canvas, 0, 0);
    if (frame < 10)
      cudaDeviceSynchronize();
    reverse<<<1, 64, 0, second>>>(line, out);
    sample<<<32, 32, 0, second>>>(image, out, corner);
    cudaDeviceSynchronize();
  }
  printHash(out, 4096);
}
