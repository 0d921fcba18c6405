#include <cuda_runtime.h>
#include <cstring>

const int w = 64, h = 64;

__global__ void zoom(cudaTextureObject_t in, float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = tex2D<float>(in, 0.5f * x, 0.5f * y);
}

int main() {
  float *out;
  cudaMalloc((void **)&out, w * h * sizeof(float));
  cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned char>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h);
  static unsigned char host[w * h];
  cudaMemcpy2DToArray(array, 0, 0, host, w * sizeof(unsigned char), w * sizeof(unsigned char), h, cudaMemcpyHostToDevice);
  cudaResourceDesc resDesc;
  memset(&resDesc, 0, sizeof(resDesc));
  resDesc.resType = cudaResourceTypeArray;
  resDesc.res.array.array = array;
  cudaTextureDesc texDesc;
  memset(&texDesc, 0, sizeof(texDesc));
  texDesc.filterMode = cudaFilterModeLinear;
  texDesc.readMode = cudaReadModeNormalizedFloat;
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  zoom<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, out);
  return cudaDeviceSynchronize();
}
