// Where four texels meet, one filtered fetch gives their mean.
// args: --checks=texture-half-texel
texture<float, 2> image;

__global__ void halve(float *out) {
  out[blockIdx.x * 32 + threadIdx.x] =
      tex2D(image, 2 * threadIdx.x + 1, 2 * blockIdx.x + 1);
}

void run(cudaArray_t array, float *out) {
  image.filterMode = cudaFilterModeLinear;
  image.normalized = false;
  cudaBindTextureToArray(image, array);
  halve<<<32, 32>>>(out);
}
