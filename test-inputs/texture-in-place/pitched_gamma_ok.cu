#include <cuda_runtime.h>

const int w = 640, h = 480;
texture<float, cudaTextureType2D> frameTex;

__global__ void correct(float *frame, size_t pitch) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  float *row = (float *)((char *)frame + y * pitch);
  row[x] = sqrtf(tex2D(frameTex, x + 0.5f, y + 0.5f));
}

int main() {
  float *frame, *corrected;
  size_t pitch, outPitch;
  cudaMallocPitch(&frame, &pitch, w * sizeof(float), h);
  cudaMallocPitch(&corrected, &outPitch, w * sizeof(float), h);
  cudaMemset2D(frame, pitch, 0, w * sizeof(float), h);
  cudaBindTexture2D(0, frameTex, frame, w, h, pitch);
  correct<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(corrected, outPitch);
  return cudaDeviceSynchronize();
}
