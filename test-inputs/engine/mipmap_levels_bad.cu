// One level of a mipmapped array, asked for twice, is the same memory.
#include <cuda_runtime.h>

const int w = 32, h = 32;

__global__ void halve(cudaTextureObject_t fine, cudaSurfaceObject_t coarse) {
  int x = threadIdx.x, y = threadIdx.y;
  surf2Dwrite(tex2D<float>(fine, 2 * x, 2 * y), coarse, x * sizeof(float), y);
}

int main() {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMipmappedArray_t pyramid;
  cudaMallocMipmappedArray(&pyramid, &format, make_cudaExtent(w, h, 0), 2, cudaArraySurfaceLoadStore);
  cudaArray_t level0, level1;
  cudaGetMipmappedArrayLevel(&level0, pyramid, 0);
  cudaGetMipmappedArrayLevel(&level1, pyramid, 0);
  static float host[w * h];
  cudaMemcpy2DToArray(level0, 0, 0, host, w * sizeof(float), w * sizeof(float), h, cudaMemcpyHostToDevice);
  cudaResourceDesc resDesc = {};
  resDesc.resType = cudaResourceTypeArray;
  resDesc.res.array.array = level0;
  cudaTextureDesc texDesc = {};
  cudaTextureObject_t fine = 0;
  cudaCreateTextureObject(&fine, &resDesc, &texDesc, NULL);
  resDesc.res.array.array = level1;
  cudaSurfaceObject_t coarse;
  cudaCreateSurfaceObject(&coarse, &resDesc);
  halve<<<1, dim3(w / 2, h / 2)>>>(fine, coarse); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
