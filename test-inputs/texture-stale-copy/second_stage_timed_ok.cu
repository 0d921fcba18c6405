const int side = 128, row = side * sizeof(float);
texture<float, 2> source;

__global__ void rows(float *out) { out[blockIdx.x * side + threadIdx.x] = tex2D(source, threadIdx.x + 1, blockIdx.x); }
__global__ void columns(float *out) { out[blockIdx.x * side + threadIdx.x] = tex2D(source, threadIdx.x, blockIdx.x + 1); }

int main() {
  static float host[side * side];
  float *image;
  cudaArray_t array;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMalloc(&image, sizeof host);
  cudaMallocArray(&array, &format, side, side);
  cudaMemcpy2DToArray(array, 0, 0, host, row, row, side, cudaMemcpyHostToDevice);
  cudaBindTextureToArray(source, array);
  for (int repeat = 0; repeat < 10; repeat++) rows<<<side, side>>>(image);
  cudaMemcpy2DToArray(array, 0, 0, image, row, row, side, cudaMemcpyDeviceToDevice);
  for (int repeat = 0; repeat < 10; repeat++) columns<<<side, side>>>(image);
  return cudaMemcpy(host, image, sizeof host, cudaMemcpyDeviceToHost);
}
