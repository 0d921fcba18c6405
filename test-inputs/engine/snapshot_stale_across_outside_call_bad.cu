// static-only: it calls a function that is not defined
// The buffer is sharpened after its copy and then freed. The outside function can reach neither it nor the array.
#include <cuda_runtime.h>

void openWindow(int width, int height);

const int side = 128, row = side * sizeof(float);
static texture<float, 2> picture;

static __global__ void sharpen(float *pixels) { pixels[blockIdx.x * side + threadIdx.x] += 1; }

static __global__ void draw(float *screen) {
  screen[blockIdx.x * side + threadIdx.x] = tex2D(picture, threadIdx.x, blockIdx.x);
}

int main() {
  float *pixels, *screen;
  cudaMalloc(&pixels, side * row);
  cudaMalloc(&screen, side * row);
  cudaMemset(pixels, 0, side * row);
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, side, side);
  cudaMemcpy2DToArray(array, 0, 0, pixels, row, row, side, cudaMemcpyDeviceToDevice);
  sharpen<<<side, side>>>(pixels);
  cudaFree(pixels);
  cudaBindTextureToArray(picture, array);
  openWindow(side, side);
  draw<<<side, side>>>(screen); // expect: texture-stale-copy
  return cudaDeviceSynchronize();
}
