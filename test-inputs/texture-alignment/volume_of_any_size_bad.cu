// static-only: a library, with no main
texture<float> volume;

__global__ void first(float *out) { out[0] = tex1Dfetch(volume, 0); }

void eachTimePoint(float *series, int nx, int ny, int nz, int nt, float *out) {
  for (int t = 0; t < nt; t++) {
    cudaBindTexture(0, volume, series + t * nx * ny * nz, nx * ny * nz * sizeof(float)); // expect: texture-alignment
    first<<<1, 1>>>(out + t);
  }
}
