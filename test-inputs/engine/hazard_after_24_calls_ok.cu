texture<float> t;
__global__ void k(float *out) { int i = blockIdx.x * blockDim.x + threadIdx.x; out[i] = tex1Dfetch(t, i + 1); }
void launch(float *out) { k<<<4, 256>>>(out); }
void pass(float *out) { launch(out); }
int main() {
  float *d; cudaMalloc(&d, 4096 * 4); cudaMemset(d, 0, 4096 * 4);
  cudaBindTexture(0, t, d, 4096 * 4);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  pass(d + 2048);
  return cudaDeviceSynchronize();
}
