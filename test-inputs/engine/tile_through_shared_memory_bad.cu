texture<float, 2> picture;
const int side = 64;

__global__ void brighten(float *out, size_t pitch) {
  __shared__ float tile[16][16];
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  for (int pass = 1; pass < 16; pass *= 2) {
    if (pass == 1) tile[threadIdx.y][threadIdx.x] = tex2D(picture, x + 0.5f, y + 0.5f);
    __syncthreads();
  }
  ((float *)((char *)out + y * pitch))[x] = tile[threadIdx.x][threadIdx.y];
}

int main() {
  float *image;
  size_t pitch;
  cudaMallocPitch(&image, &pitch, side * sizeof(float), side);
  cudaMemset2D(image, pitch, 0, side * sizeof(float), side);
  cudaBindTexture2D(0, picture, image, side, side, pitch);
  brighten<<<dim3(4, 4), dim3(16, 16)>>>(image, pitch); // expect: texture-in-place
  return cudaDeviceSynchronize();
}
