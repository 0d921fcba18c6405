texture<float> t;
__global__ void k(float *out) { out[threadIdx.x] = tex1Dfetch(t, threadIdx.x + 1); }
int main(int argc, char **argv) {
  float *a;
  cudaSetDevice(0);
  cudaMalloc(&a, 2048); cudaMemset(a, 0, 2048);
  cudaBindTexture(0, t, a, 2048);
  if (argc > 1) {
    cudaSetDevice(1);
    return 0;
  }
  float *b; cudaMalloc(&b, 2048); k<<<1, 256>>>(b);
  return cudaDeviceSynchronize();
}
