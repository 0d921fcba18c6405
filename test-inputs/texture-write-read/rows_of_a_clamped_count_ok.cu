// Two kinds of levels share a table. Where the count of octaves is clamped, only
// a count of levels that leaves the table empty makes them meet.
// static-only: a library, with no main
// allow: analysis-incomplete
texture<float> source;

__global__ void blur(float *out) { out[threadIdx.x] = tex1Dfetch(source, threadIdx.x + 1); }

void filter(int octaves, int levels, int at) {
  if (octaves < 1)
    octaves = 1;
  float **table = new float *[2 * octaves * levels + 2];
  for (int i = 0; i < 2 * octaves * levels + 2; i++) {
    cudaMalloc(&table[i], 2048);
    cudaMemset(table[i], 0, 2048);
  }
  cudaBindTexture(0, source, table[at], 2048);
  blur<<<1, 256>>>(table[octaves * levels + at]);
}
