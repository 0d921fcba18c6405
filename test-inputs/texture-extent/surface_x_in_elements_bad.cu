#include <cuda_runtime.h>

const int w = 64, h = 64;

__global__ void paint(cudaSurfaceObject_t canvas) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  surf2Dwrite(make_uchar4(x, y, 0, 255), canvas, x, y);
}

int main() {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<uchar4>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, w, h, cudaArraySurfaceLoadStore);
  cudaResourceDesc resDesc = {};
  resDesc.resType = cudaResourceTypeArray;
  resDesc.res.array.array = array;
  cudaSurfaceObject_t canvas;
  cudaCreateSurfaceObject(&canvas, &resDesc);
  paint<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(canvas); // expect: texture-extent
  return cudaDeviceSynchronize();
}
