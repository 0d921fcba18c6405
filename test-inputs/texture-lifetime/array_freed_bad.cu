#include <cuda_runtime.h>
#include <cstring>

const int w = 64, h = 64;

__global__ void sample(cudaTextureObject_t in, float *out) { out[threadIdx.x] = tex2D<float>(in, threadIdx.x, 0); }

int main() {
  float *out;
  cudaMalloc(&out, w * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  static float host[w * h];
  cudaMemcpy2DToArray(array, 0, 0, host, w * sizeof(float), w * sizeof(float), h, cudaMemcpyHostToDevice);
  cudaResourceDesc resDesc;
  memset(&resDesc, 0, sizeof(resDesc));
  resDesc.resType = cudaResourceTypeArray;
  resDesc.res.array.array = array;
  cudaTextureDesc texDesc;
  memset(&texDesc, 0, sizeof(texDesc));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  cudaFreeArray(array);
  sample<<<1, w>>>(tex, out); // expect: texture-lifetime
  return cudaDeviceSynchronize();
}
