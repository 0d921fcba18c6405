// static-only: a library, with no main
// At a texel's centre the filter gives its neighbours no weight.
texture<float, 2> source;

__global__ void scale(float *out) {
  int x = threadIdx.x, y = blockIdx.x;
  out[y * 128 + x] = 2 * tex2D(source, x + 0.5f, y + 0.5f);
}

void brighten(float *image, float *other) {
  source.filterMode = cudaFilterModeLinear;
  cudaBindTexture2D(0, source, image, 128, 128, 128 * sizeof(float));
  scale<<<128, 128>>>(other);
}
