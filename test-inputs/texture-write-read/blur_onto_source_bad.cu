#include <cuda_runtime.h>
enum { W = 640, H = 480 };

texture<float, 2> picture;

__global__ void blur(float *out, size_t pitch) {
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  float *row = (float *)((char *)out + y * pitch);
  row[x] = (tex2D(picture, x - 1, y) + tex2D(picture, x + 1, y) + tex2D(picture, x, y - 1) + tex2D(picture, x, y + 1)) / 4;
}

int main() {
  float *image, *spare;
  size_t pitch;
  cudaMallocPitch((void **)&image, &pitch, W * sizeof(float), H);
  cudaMallocPitch((void **)&spare, &pitch, W * sizeof(float), H);
  cudaMemset2D(image, pitch, 0, W * sizeof(float), H);
  cudaBindTexture2D(0, picture, image, cudaCreateChannelDesc<float>(), W, H, pitch);
  blur<<<dim3(W / 16, H / 16), dim3(16, 16)>>>(image, pitch); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
