// static-only: a library, with no main
texture<float, 2> field;

__global__ void damp(float *out, int pitch, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < w && y < h) out[y * pitch + x] = 0.9f * tex2D(field, x, y);
}

void damp(dim3 grid, dim3 block, float *data, size_t pitch, int w, int h) {
  cudaBindTexture2D(0, field, data, w, h, pitch);
  damp<<<grid, block>>>(data, pitch / sizeof(float), w, h); // expect: texture-in-place
}
