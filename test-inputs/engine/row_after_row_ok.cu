// static-only: a library, with no main
texture<float> costs;

__global__ void accumulate(float *table, int width, int row) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  if (x >= width) return;
  float best = tex1Dfetch(costs, (row - 1) * width + x);
  if (x > 0) best = fminf(best, tex1Dfetch(costs, (row - 1) * width + x - 1));
  if (x + 1 < width) best = fminf(best, tex1Dfetch(costs, (row - 1) * width + x + 1));
  table[row * width + x] += best;
}

void seams(float *table, int width, int height) {
  cudaBindTexture(0, costs, table, width * height * sizeof(float));
  for (int row = 1; row < height; row++) accumulate<<<(width + 127) / 128, 128>>>(table, width, row);
}
