// A copy that waits starts no clock.
const int side = 64, row = side * sizeof(float);
texture<float, 2> source;

__global__ void blur(float *out, const float *weight) {
  out[blockIdx.x * side + threadIdx.x] = *weight * (tex2D(source, threadIdx.x, blockIdx.x) + tex2D(source, threadIdx.x + 1, blockIdx.x));
}

int main() {
  static float host[side * side];
  float *image, *weight, half = 0.5f;
  cudaArray_t array;
  cudaMalloc(&image, sizeof host);
  cudaMalloc(&weight, sizeof half);
  cudaMallocArray(&array, &source.channelDesc, side, side);
  cudaBindTextureToArray(source, array);
  cudaMemcpy(image, host, sizeof host, cudaMemcpyHostToDevice);
  cudaMemcpy2DToArray(array, 0, 0, image, row, row, side, cudaMemcpyDeviceToDevice);
  cudaMemcpy(weight, &half, sizeof half, cudaMemcpyHostToDevice);
  for (int pass = 0; pass < 10; pass++)
    blur<<<side, side>>>(image, weight); // expect: texture-stale-copy
  return cudaMemcpy(host, image, sizeof host, cudaMemcpyDeviceToHost);
}
