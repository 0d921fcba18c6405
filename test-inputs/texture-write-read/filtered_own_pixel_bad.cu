// Linear filtering blends in the neighbours, which other threads write.
#include <cuda_runtime.h>

const int w = 128, h = 128;

__global__ void soften(cudaTextureObject_t in, float *image, size_t pitch) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  image[y * (pitch / sizeof(float)) + x] = tex2D<float>(in, x, y);
}

int main() {
  float *image;
  size_t pitch;
  cudaMallocPitch(&image, &pitch, w * sizeof(float), h);
  cudaMemset2D(image, pitch, 0, w * sizeof(float), h);
  cudaResourceDesc rd = {};
  rd.resType = cudaResourceTypePitch2D;
  rd.res.pitch2D.devPtr = image;
  rd.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  rd.res.pitch2D.width = w;
  rd.res.pitch2D.height = h;
  rd.res.pitch2D.pitchInBytes = pitch;
  cudaTextureDesc td = {};
  td.filterMode = cudaFilterModeLinear;
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);
  soften<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, image, pitch); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
