texture<float> t;
__global__ void k(float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int left = (i - 1) % 1024;
  if (left < 0) out[1] = tex1Dfetch(t, 0) + 1; // thread 0 only
  else out[2048 + i] = tex1Dfetch(t, left);    // thread 2 fetches element 1
}
int main() {
  float *d; cudaMalloc(&d, 4096 * 4); cudaMemset(d, 0, 4096 * 4);
  cudaBindTexture(0, t, d, 4096 * 4);
  k<<<4, 256>>>(d, 1024); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
