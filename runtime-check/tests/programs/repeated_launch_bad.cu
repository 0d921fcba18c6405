// The same launch again is cleared at once, and is still a rival for a later stream.
// says: another stream may write
// says: "cleared": 40
#include "view.cuh"

__global__ void fill(float *out) { out[threadIdx.x] = threadIdx.x; }

int main() {
  float *in = zeros(64), *out = zeros(64);
  cudaTextureObject_t view = viewOf(in, 64);
  for (int i = 0; i < 40; i++)
    fill<<<1, 64>>>(in);
  cudaStream_t stream = newStream();
  for (int i = 0; i < 2; i++) {
    smooth<<<1, 64, 0, stream>>>(view, out, 64); // expect: texture-stream-race
    if (i == 0)
      fill<<<1, 64>>>(in);
  }
  return cudaDeviceSynchronize();
}
