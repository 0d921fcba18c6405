texture<int> scores;
const int n = 256;

__global__ void diagonal(int *table, int d) {
  int x = threadIdx.x + 1, y = d - x;
  if (x < n && y >= 1 && y < n)
    table[y * n + x] = max(tex1Dfetch(scores, (y - 1) * n + x), tex1Dfetch(scores, y * n + x - 1));
}

int main() {
  int *table;
  cudaMalloc(&table, n * n * sizeof(int));
  cudaMemset(table, 0, n * n * sizeof(int));
  cudaBindTexture(0, scores, table, n * n * sizeof(int));
  for (int d = 2; d < 2 * n - 1; d++) diagonal<<<1, n>>>(table, d);
  return cudaDeviceSynchronize();
}
