#include <cuda_runtime.h>

const int w = 64, h = 64;
texture<float, 2> tileTex;

__global__ void tile(float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = tex2D(tileTex, 2.0f * x, 2.0f * y);
}

int main() {
  float *out;
  cudaMalloc((void **)&out, w * h * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  static float host[w * h];
  cudaMemcpy2DToArray(array, 0, 0, host, w * sizeof(float), w * sizeof(float), h, cudaMemcpyHostToDevice);
  cudaBindTextureToArray(tileTex, array);
  tileTex.addressMode[0] = tileTex.addressMode[1] = cudaAddressModeMirror;
  tile<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(out); // expect: texture-sampler-mode
  return cudaDeviceSynchronize();
}
