// Each way to bind pitched memory, with a launch that shows it was understood.
// runtime-allow: texture-stale-binding
#include <cuda_runtime.h>

const int w = 128, h = 32;
texture<float, cudaTextureType2D, cudaReadModeElementType> tex;

__global__ void flip(float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = tex2D(tex, x, h - 1 - y);
}

int main() {
  const size_t pitch = w * sizeof(float);
  const cudaChannelFormatDesc format = cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat);
  float *a, *b, *c;
  cudaMalloc(&a, w * h * sizeof(float));
  cudaMalloc(&b, w * h * sizeof(float));
  cudaMalloc(&c, w * h * sizeof(float));
  cudaMemset(a, 0, w * h * sizeof(float));
  cudaMemset(b, 0, w * h * sizeof(float));
  cudaMemset(c, 0, w * h * sizeof(float));
  cudaBindTexture2D(0, tex, a, w, h, pitch);
  flip<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(a); // expect: texture-write-read
  cudaBindTexture2D(0, tex, b, format, w, h, pitch);
  flip<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(a);
  flip<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(b); // expect: texture-write-read
  cudaBindTexture2D(0, &tex, c, &format, w, h, pitch);
  flip<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(b);
  flip<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(c); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
