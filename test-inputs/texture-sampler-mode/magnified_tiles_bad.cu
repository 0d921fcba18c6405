// The tiles are fractions of the whole, and the texture is not normalized.
const int side = 64;
texture<float, 2> image;

__global__ void tile(float *out, float left, float width) {
  out[blockIdx.x * side + threadIdx.x] = tex2D(image, left + width * threadIdx.x / side, blockIdx.x / (float)side);
}

int main() {
  static float host[side * side];
  float *out;
  cudaArray_t array;
  cudaMalloc(&out, sizeof host);
  cudaMallocArray(&array, &image.channelDesc, side, side);
  cudaMemcpy2DToArray(array, 0, 0, host, side * 4, side * 4, side, cudaMemcpyHostToDevice);
  cudaBindTextureToArray(image, array);
  for (int k = 0; k < 2; k++)
    tile<<<side, side>>>(out, k * 0.5f, 0.5f); // expect: texture-sampler-mode
  return cudaDeviceSynchronize();
}
