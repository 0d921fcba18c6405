// The one way to bind ends with its scope.
// static-only: a library without callers
texture<float> image;

struct Binder {
  Binder(const texture<float> &target, const float *data, int count) : bound(&target) {
    cudaBindTexture(0, target, data, count * sizeof(float));
  }
  ~Binder() { cudaUnbindTexture(bound); }
  const textureReference *bound;
};

__global__ void copy(float *out) { out[threadIdx.x] = tex1Dfetch(image, threadIdx.x); }
__global__ void negate(float *out) { out[threadIdx.x] = -tex1Dfetch(image, threadIdx.x); }

void copyImage(float *out, const float *in, int count) {
  Binder binder(image, in, count);
  copy<<<1, count>>>(out);
}

void negateImage(float *out, const float *in, int count) {
  negate<<<1, count>>>(out); // expect: texture-lifetime
}
