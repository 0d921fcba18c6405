// Device code returns a texture reference, and keeps it in a variable.
// The launch writes what it fetches.
// static-only: it has no main
texture<float> coarse, fine;

__device__ texture<float> levelOf(bool isFine) { return isFine ? fine : coarse; }
__global__ void mirror(float *out, bool isFine) {
  texture<float> level = coarse;
  level = levelOf(isFine);
  out[threadIdx.x] = tex1Dfetch(level, 255 - threadIdx.x);
}

void flip(float *small, float *large) {
  cudaBindTexture(nullptr, coarse, small, 1024);
  cudaBindTexture(nullptr, fine, large, 1024);
  mirror<<<1, 256>>>(large, true); // expect: texture-write-read
}
