#include <cuda_runtime.h>
const int side = 256, bytes = side * side * sizeof(float);

texture<float, 2> source;

__global__ void gradient(float *out) {
  int x = threadIdx.x, y = blockIdx.x;
  out[y * side + x] = tex2D(source, x + 1, y) - tex2D(source, x - 1, y);
}

int main() {
  float *image;
  cudaArray *array;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMalloc(&image, bytes);
  cudaMemset(image, 0, bytes);
  cudaMallocArray(&array, &format, side, side);
  cudaBindTextureToArray(source, array);
  cudaMemcpyToArray(array, 0, 0, image, bytes, cudaMemcpyDeviceToDevice);
  for (int pass = 0; pass < 3; pass++) {
    gradient<<<side, side>>>(image); // expect: texture-stale-copy
  }
  return cudaDeviceSynchronize();
}
