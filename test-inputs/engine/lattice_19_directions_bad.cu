const int n = 4096;
texture<float> tex; // One allocation: 19 planes that are read, then 19 that are written.

#define MOVE(q) f[(19 + q) * n + i] = tex1Dfetch(tex, q * n + (i + q) % n)

__global__ void stream(float *f) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  MOVE(0); MOVE(1); MOVE(2); MOVE(3); MOVE(4); MOVE(5); MOVE(6); MOVE(7); MOVE(8);
  MOVE(9); MOVE(10); MOVE(11); MOVE(12); MOVE(13); MOVE(14); MOVE(15); MOVE(16); MOVE(17);
  f[18 * n + i] = tex1Dfetch(tex, 18 * n + (i + 18) % n);
}

int main() {
  float *f;
  cudaMalloc(&f, 38 * n * sizeof(float));
  cudaMemset(f, 0, 38 * n * sizeof(float));
  cudaBindTexture(0, tex, f, 38 * n * sizeof(float));
  stream<<<n / 256, 256>>>(f); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
