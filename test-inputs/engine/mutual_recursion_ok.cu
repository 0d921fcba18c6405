texture<float> t;
__global__ void k(float *out) { int i = threadIdx.x; out[i] = tex1Dfetch(t, i + 1); }
void down(float *d, int level);
void up(float *d, int level);
void down(float *d, int level) {
  if (level > 0) up(d, level - 1);
  if (level == 0) k<<<1, 256>>>(d);
}
void up(float *d, int level) {
  volatile float s = 0;
  for (int a = 0; a < 9; a++) for (int b = 0; b < 9; b++) for (int c = 0; c < 9; c++)
    for (int e = 0; e < 9; e++) for (int f = 0; f < 9; f++) for (int g = 0; g < 9; g++) s = s + a * b + c * e + f * g;
  down(d, level);
}
int main() {
  float *d; cudaMalloc(&d, 4096); cudaMemset(d, 0, 4096);
  cudaBindTexture(0, t, d, 4096);
  float *e; cudaMalloc(&e, 4096); down(e, 1);
  return cudaDeviceSynchronize();
}
