#include <cuda_runtime.h>

const int w = 64, h = 64;
texture<float, 2> inTex;
surface<void, 2> outSurf;

__global__ void shiftDown() {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  surf2Dwrite(tex2D(inTex, x, y - 1), outSurf, x * 4, y, cudaBoundaryModeTrap);
}

int main() {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t front;
  cudaMallocArray(&front, &format, w, h, cudaArraySurfaceLoadStore);
  static float host[w * h];
  cudaMemcpy2DToArray(front, 0, 0, host, w * sizeof(float), w * sizeof(float), h, cudaMemcpyHostToDevice);
  cudaArray_t back;
  cudaMallocArray(&back, &format, w, h, cudaArraySurfaceLoadStore);
  cudaBindTextureToArray(&inTex, front, &format);
  cudaBindSurfaceToArray(&outSurf, back, &format);
  shiftDown<<<dim3(w / 16, h / 16), dim3(16, 16)>>>();
  return cudaDeviceSynchronize();
}
