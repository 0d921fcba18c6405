// static-only: a library, with no main
// Only a proof shows that the planes are apart for all sizes.
texture<float> tex;

__global__ void flip(float *all, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  if (x < w && y < h) all[w * h + y * w + x] = tex1Dfetch(tex, y * w + x);
}

void run(float *all, int w, int h) {
  cudaBindTexture(0, tex, all, 2 * w * h * sizeof(float));
  flip<<<dim3((w + 63) / 64, h), 64>>>(all, w, h);
}
