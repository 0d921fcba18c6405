// The upload buffer takes the output, one band for each launch.
const int side = 64, row = side * sizeof(float), band = 16;
texture<float, 2> source;

__global__ void mirror(float *out, int top) {
  int y = top + blockIdx.x;
  out[y * side + threadIdx.x] = tex2D(source, side - threadIdx.x, y);
}

int main() {
  static float host[side * side];
  float *image;
  cudaArray_t array;
  cudaMalloc(&image, sizeof host);
  cudaMallocArray(&array, &source.channelDesc, side, side);
  cudaBindTextureToArray(source, array);
  cudaMemcpy(image, host, sizeof host, cudaMemcpyHostToDevice);
  cudaMemcpy2DToArray(array, 0, 0, image, row, row, side, cudaMemcpyDeviceToDevice);
  for (int top = 0; top < side; top += band) mirror<<<band, side>>>(image, top);
  return cudaMemcpy(host, image, sizeof host, cudaMemcpyDeviceToHost);
}
