// static-only: a library, with no main
// The sources have one version of the method, so that is what runs.
#include <cuda_runtime.h>
#include <utility>

texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

struct Image {
  virtual float *pixels() { return data; }
  float *data;
};

void run(Image *from, Image *to) {
  cudaBindTexture(0, tex, from->pixels(), 4096);
  smooth<<<4, 256>>>(to->pixels());
}
