// static-only: a library, with no main
texture<float> source;

struct Fields { float *even, *odd; bool flipped; int n; };

__global__ void relax(const float *now, float *next, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) next[i] = tex1Dfetch(source, i) * 0.5f;
}

void run(int n, int steps) {
  Fields f = {nullptr, nullptr, false, n};
  cudaMalloc(&f.even, n * sizeof(float));
  cudaMalloc(&f.odd, n * sizeof(float));
  cudaMemset(f.even, 0, n * sizeof(float));
  cudaBindTexture(0, source, f.flipped ? f.odd : f.even, n * sizeof(float));
  while (steps--) {
    relax<<<(n + 63) / 64, 64>>>(f.flipped ? f.odd : f.even, f.flipped ? f.even : f.odd, n); // expect: texture-stale-binding
    f.flipped = !f.flipped;
  }
}
