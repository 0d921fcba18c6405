// The array is a copy, so the launch may overwrite the buffer it came from.
#include <cuda_runtime.h>

const int w = 128, h = 64;
texture<float, 2> imageTex;

__global__ void sharpen(float *image) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  image[y * w + x] = 2 * tex2D(imageTex, x, y) - tex2D(imageTex, x - 1, y);
}

int main() {
  float *image;
  cudaMalloc(&image, w * h * sizeof(float));
  cudaMemset(image, 0, w * h * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t copy;
  cudaMallocArray(&copy, &format, w, h);
  cudaMemcpyToArray(copy, 0, 0, image, w * h * sizeof(float), cudaMemcpyDeviceToDevice);
  cudaBindTextureToArray(imageTex, copy, format);
  sharpen<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(image);
  return cudaDeviceSynchronize() != cudaSuccess;
}
