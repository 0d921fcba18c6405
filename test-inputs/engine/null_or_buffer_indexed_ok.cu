// An empty buffer gives null, and an index added to that is no lost pointer.
// static-only: a library without callers
texture<float> source;

struct Buffer {
  float *memory;
  int count;
  float *data() const { return count ? memory : nullptr; }
};

__global__ void twice(float *out) { out[threadIdx.x] = 2 * tex1Dfetch(source, threadIdx.x); }

void scale(const Buffer &in, const Buffer &out) {
  cudaBindTexture(0, source, in.data(), in.count * sizeof(float));
  twice<<<1, in.count>>>(out.data());
}
