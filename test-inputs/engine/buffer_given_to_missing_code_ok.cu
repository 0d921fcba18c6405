// static-only: it calls a function that is not defined
// Missing code that may have freed the buffer leaves the launch unchecked.
#include <cuda_runtime.h>
#include <utility>

texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

void retire(float *buffer);

int main() {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  cudaBindTexture(0, tex, in, 4096);
  retire(in);
  smooth<<<4, 256>>>(out); // expect: analysis-incomplete
  return cudaDeviceSynchronize();
}
