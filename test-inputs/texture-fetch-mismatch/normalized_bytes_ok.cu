#include <cuda_runtime.h>

const int n = 1024;
texture<uchar4, 1, cudaReadModeNormalizedFloat> rgbaTex;

__global__ void luminance(float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  float4 c = tex1Dfetch(rgbaTex, i);
  out[i] = 0.3f * c.x + 0.6f * c.y + 0.1f * c.z;
}

int main() {
  uchar4 *pixels;
  cudaMalloc(&pixels, n * sizeof(uchar4));
  cudaMemset(pixels, 0, n * sizeof(uchar4));
  float *out;
  cudaMalloc(&out, n * sizeof(float));
  cudaBindTexture(0, rgbaTex, pixels, n * sizeof(uchar4));
  luminance<<<n / 256, 256>>>(out);
  return cudaDeviceSynchronize();
}
