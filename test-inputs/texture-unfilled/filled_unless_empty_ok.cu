// static-only: a library, with no main
texture<float> table;

__global__ void copy(float *out) { out[blockIdx.x * 64 + threadIdx.x] = tex1Dfetch(table, blockIdx.x * 64 + threadIdx.x); }

void expand(const float *host, float *out, int n, int chunks) {
  float *first, *second;
  cudaMalloc(&first, n * sizeof(float));
  cudaMalloc(&second, n * sizeof(float));
  if (n > 0) cudaMemcpy(first, host, n * sizeof(float), cudaMemcpyHostToDevice);
  for (int c = 0; c < chunks; c++) cudaMemcpy(second + c * (n / chunks), host, n / chunks * sizeof(float), cudaMemcpyHostToDevice);
  cudaBindTexture(0, table, first);
  copy<<<(n + 63) / 64, 64>>>(out);
  cudaBindTexture(0, table, second);
  copy<<<(n + 63) / 64, 64>>>(out);
}
