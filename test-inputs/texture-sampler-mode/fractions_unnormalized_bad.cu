#include <cuda_runtime.h>

const int w = 64, h = 64;
texture<float, 2> imageTex;

__global__ void resample(float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  float u = x / (float)w, v = y / (float)h;
  out[y * w + x] = tex2D(imageTex, u, v);
}

int main() {
  float *out;
  cudaMalloc((void **)&out, w * h * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  static float host[w * h];
  cudaMemcpy2DToArray(array, 0, 0, host, w * sizeof(float), w * sizeof(float), h, cudaMemcpyHostToDevice);
  imageTex.filterMode = cudaFilterModeLinear;
  cudaBindTextureToArray(imageTex, array);
  resample<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(out); // expect: texture-sampler-mode
  return cudaDeviceSynchronize() != cudaSuccess;
}
