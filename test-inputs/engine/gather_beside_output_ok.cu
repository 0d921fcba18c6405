__global__ void gather(float *out, const float *in, const int *idx) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = __ldg(in + idx[i]);
}
int main() {
  float *d; int *idx;
  cudaMalloc(&d, 8192 * 4); cudaMalloc(&idx, 4096 * 4);
  cudaMemset(d, 0, 8192 * 4);
  static int h[4096]; for (int i = 0; i < 4096; i++) h[i] = 4095 - i;
  cudaMemcpy(idx, h, sizeof h, cudaMemcpyHostToDevice);
  float *e; cudaMalloc(&e, 4096 * 4); gather<<<16, 256>>>(e, d, idx);
  return cudaDeviceSynchronize();
}
