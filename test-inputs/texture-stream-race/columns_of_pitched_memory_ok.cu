texture<float, 2> image;

__global__ void top(float *out) {
  out[blockIdx.x * 64 + threadIdx.x] = tex2D(image, threadIdx.x, blockIdx.x);
}

void run(const float *pinned, float *out) {
  cudaStream_t a, b;
  cudaStreamCreate(&a);
  cudaStreamCreate(&b);
  char *rows;
  size_t pitch;
  cudaMallocPitch(&rows, &pitch, 512, 64);
  cudaMemset2D(rows, pitch, 0, 512, 64);
  cudaBindTexture2D(nullptr, image, rows, 128, 64, pitch);
  cudaMemcpy2DAsync(rows + 256, pitch, pinned, 256, 256, 64,
                    cudaMemcpyHostToDevice, a);
  top<<<32, 64, 0, b>>>(out);
}
