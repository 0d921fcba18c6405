// Each call binds and unbinds, so no call can count on an earlier one.
// static-only: a library without callers
texture<float> image;

__global__ void copy(float *out) { out[threadIdx.x] = tex1Dfetch(image, threadIdx.x); }
__global__ void negate(float *out) { out[threadIdx.x] = -tex1Dfetch(image, threadIdx.x); }

void copyImage(float *out, const float *in, int count) {
  cudaBindTexture(0, image, in, count * sizeof(float));
  copy<<<1, count>>>(out);
  cudaUnbindTexture(image);
}

void negateImage(float *out, const float *in, int count) {
  negate<<<1, count>>>(out); // expect: texture-lifetime
  cudaUnbindTexture(image);
}
