// says: (32, 32, 32, 0) bits
// says: a format of 3 channels
#include "view.cuh"
#include <cuda.h>

texture<float4> points;

__global__ void firstPoint(float *out) { *out = tex1Dfetch(points, 0).x; }

int main() {
  const cudaChannelFormatDesc three = {32, 32, 32, 0, cudaChannelFormatKindFloat};
  const cudaChannelFormatDesc mixed = {8, 16, 0, 0, cudaChannelFormatKindUnsigned};
  cudaArray_t array;
  cudaMipmappedArray_t mipmap;
  cudaMallocArray(&array, &three, 8, 8); // expect: texture-descriptor
  cudaMalloc3DArray(&array, &mixed, {8, 8, 8}); // expect: texture-descriptor
  cudaMallocMipmappedArray(&mipmap, &three, {8, 8, 0}, 2); // expect: texture-descriptor
  float *data = zeros(64);
  const CUDA_ARRAY_DESCRIPTOR shape = {8, 8, CU_AD_FORMAT_FLOAT, 3};
  CUarray made;
  cuArrayCreate(&made, &shape); // expect: texture-descriptor
  cudaBindTexture(nullptr, points, data, three, 256); // expect: texture-descriptor
  firstPoint<<<1, 1>>>(data);
  return cudaDeviceSynchronize();
}
