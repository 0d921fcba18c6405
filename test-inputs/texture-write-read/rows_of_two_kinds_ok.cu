// One table holds the levels of two kinds. Only an empty one makes them meet.
// static-only: a library, with no main
// allow: analysis-incomplete
texture<float> source;

__global__ void blur(float *out) { out[threadIdx.x] = tex1Dfetch(source, threadIdx.x + 1); }

void filter(int octaves, int levels, int at) {
  float **table = new float *[2 * octaves * levels];
  for (int i = 0; i < 2 * octaves * levels; i++) {
    cudaMalloc(&table[i], 2048);
    cudaMemset(table[i], 0, 2048);
  }
  cudaBindTexture(0, source, table[at], 2048);
  blur<<<1, 256>>>(table[octaves * levels + at]);
}
