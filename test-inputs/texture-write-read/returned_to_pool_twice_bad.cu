// static-only: a library, with no main
// A block goes back to the pool twice, so the next call gets it as both buffers.
#include <vector>

texture<float> source;
static std::vector<float *> spare;

static float *take() {
  float *block = nullptr;
  if (spare.empty()) {
    cudaMalloc(&block, 1024);
  } else {
    block = spare.back();
    spare.pop_back();
  }
  return block;
}

__global__ void reverse(float *out) {
  out[threadIdx.x] = tex1Dfetch(source, 255 - threadIdx.x);
}

void reverseOnDevice(float *host) {
  float *in = take(), *out = take();
  cudaMemcpy(in, host, 1024, cudaMemcpyHostToDevice);
  cudaBindTexture(0, source, in, 1024);
  reverse<<<1, 256>>>(out); // known-miss: texture-write-read
  cudaMemcpy(host, out, 1024, cudaMemcpyDeviceToHost);
  spare.push_back(in);
  spare.push_back(in);
}
