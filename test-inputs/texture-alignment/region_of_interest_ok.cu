#include <cuda_runtime.h>

const int w = 512, h = 256, left = 128, top = 7;

__global__ void diagonal(cudaTextureObject_t in, float *out) { out[threadIdx.x] = tex2D<float>(in, threadIdx.x, threadIdx.x); }

int main() {
  float *image, *out;
  cudaMalloc(&image, w * h * sizeof(float));
  cudaMalloc(&out, w * h * sizeof(float));
  cudaMemset(image, 0, w * h * sizeof(float));
  float *corner = image + top * w + left;
  cudaResourceDesc resDesc{};
  resDesc.resType = cudaResourceTypePitch2D;
  resDesc.res.pitch2D.devPtr = corner;
  resDesc.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  resDesc.res.pitch2D.width = 64;
  resDesc.res.pitch2D.height = 64;
  resDesc.res.pitch2D.pitchInBytes = w * sizeof(float);
  cudaTextureDesc texDesc{};
  cudaTextureObject_t roi = 0;
  cudaCreateTextureObject(&roi, &resDesc, &texDesc, NULL);
  diagonal<<<1, 64>>>(roi, out);
  return cudaDeviceSynchronize();
}
