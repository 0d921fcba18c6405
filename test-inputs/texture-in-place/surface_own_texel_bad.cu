#include <cuda_runtime.h>

const int w = 64, h = 64;

__global__ void invert(cudaTextureObject_t in, cudaSurfaceObject_t out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  surf2Dwrite(1 - tex2D<float>(in, x, y), out, x * sizeof(float), y);
}

int main() {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h, cudaArraySurfaceLoadStore);
  static float host[w * h];
  cudaMemcpy2DToArray(array, 0, 0, host, w * sizeof(float), w * sizeof(float), h, cudaMemcpyHostToDevice);
  cudaResourceDesc resDesc{};
  resDesc.resType = cudaResourceTypeArray;
  resDesc.res.array.array = array;
  cudaTextureDesc texDesc{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  cudaSurfaceObject_t surf;
  cudaCreateSurfaceObject(&surf, &resDesc);
  invert<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, surf); // expect: texture-in-place
  return cudaDeviceSynchronize() != cudaSuccess;
}
