// static-only: a library, with no main
texture<float> both;

__global__ void step(float *all, int n, int from, int to) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) all[to * n + i] = tex1Dfetch(both, from * n + (i + 1) % n);
}

struct Solver {
  float *all;
  int n, current;
  void advance();
};

void Solver::advance() {
  cudaBindTexture(0, both, all, 2 * n * sizeof(float));
  step<<<(n + 63) / 64, 64>>>(all, n, current, 1 - current); // expect: analysis-incomplete
  current = 1 - current;
  step<<<(n + 63) / 64, 64>>>(all, n, current, current ^ 1);
}
