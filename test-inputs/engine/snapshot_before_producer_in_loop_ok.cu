// static-only: a library, with no main
// Each iteration copies the staging buffer into the array before filling it, so the fetch lags an iteration behind.
#include <cuda_runtime.h>

const int side = 128, row = side * sizeof(float);
texture<float, 2> tile;

__global__ void stage(float *to, const float *from) {
  int i = blockIdx.x * side + threadIdx.x;
  to[i] = 2 * from[i];
}

__global__ void transpose(float *out) {
  out[blockIdx.x * side + threadIdx.x] = tex2D(tile, blockIdx.x, threadIdx.x);
}

void transposeTiles(const float *in, float *out, int tiles) {
  float *staging;
  cudaMalloc(&staging, side * row);
  cudaMemset(staging, 0, side * row);
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, side, side);
  cudaBindTextureToArray(tile, array);
  for (int t = 0; t < tiles; t++) {
    stage<<<side, side>>>(staging, in + t * side * side);
    cudaMemcpy2DToArray(array, 0, 0, staging, row, row, side, cudaMemcpyDeviceToDevice);
    transpose<<<side, side>>>(out + t * side * side);
  }
  cudaDeviceSynchronize();
  cudaFreeArray(array);
  cudaFree(staging);
}
