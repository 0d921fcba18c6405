// Each of the first three can leave its texture bound for the last.
// static-only: a library without callers
texture<float> kept, switched, lent;

__global__ void first(float *out) { *out = tex1Dfetch(kept, 0); }
__global__ void all(float *out) {
  *out = tex1Dfetch(kept, 0) + tex1Dfetch(switched, 0) + tex1Dfetch(lent, 0);
}
__global__ void clear(float *out) { *out = 0; }

void begin(float *out, const float *in, bool isLast) {
  cudaBindTexture(0, kept, in, 4);
  first<<<1, 1>>>(out);
  if (isLast)
    cudaUnbindTexture(kept);
}

void enable(float *out, const float *in, bool isOn) {
  if (isOn) {
    cudaBindTexture(0, switched, in, 4);
    clear<<<1, 1>>>(out);
  } else {
    cudaUnbindTexture(switched);
  }
}

void lend(float *out, const float *in, void (*work)(float *)) {
  cudaBindTexture(0, lent, in, 4);
  clear<<<1, 1>>>(out);
  work(out);
  cudaUnbindTexture(lent);
}

void use(float *out) { all<<<1, 1>>>(out); }
