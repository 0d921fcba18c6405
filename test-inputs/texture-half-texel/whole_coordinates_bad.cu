// args: --checks=texture-half-texel
texture<float, 2> image;

__global__ void copy(float *out) {
  out[blockIdx.x * 64 + threadIdx.x] = tex2D(image, threadIdx.x, blockIdx.x);
}

void run(cudaArray_t array, float *out) {
  image.filterMode = cudaFilterModeLinear;
  image.normalized = false;
  cudaBindTextureToArray(image, array);
  copy<<<64, 64>>>(out); // expect: texture-half-texel
}
