// static-only: a library, with no main
// Each step fetches the field as it was two steps ago.
texture<float, 2> before;

__global__ void advect(float *scratch) {
  scratch[blockIdx.x * 64 + threadIdx.x] = tex2D(before, threadIdx.x + 1, blockIdx.x);
}

__global__ void update(float *field, const float *scratch) {
  field[blockIdx.x * 64 + threadIdx.x] += scratch[blockIdx.x * 64 + threadIdx.x];
}

void run(cudaArray_t array, float *field, float *scratch, int steps) {
  cudaBindTextureToArray(before, array);
  for (int step = 0; step < steps; ++step) {
    cudaMemcpy2DToArray(array, 0, 0, field, 256, 256, 64, cudaMemcpyDeviceToDevice);
    advect<<<64, 64>>>(scratch);
    update<<<64, 64>>>(field, scratch);
  }
}
