texture<float> t;
__global__ void k(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  // the usual one-compare range test: only threads 512..1023 pass
  if ((unsigned)(i - 512) < 512u) out[i] = tex1Dfetch(t, i - 512) + tex1Dfetch(t, 1023 - i);
}
int main() {
  float *d; cudaMalloc(&d, 4096); cudaMemset(d, 0, 4096);
  cudaBindTexture(0, t, d, 4096);
  k<<<4, 256>>>(d);
  return cudaDeviceSynchronize();
}
