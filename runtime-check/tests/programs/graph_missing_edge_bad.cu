#include "view.cuh"

__global__ void fill(float *out) { out[threadIdx.x] = threadIdx.x; }

int main() {
  cudaStream_t stream = newStream(), side = newStream();
  float *in = zeros(64), *out = zeros(64);
  cudaTextureObject_t view = viewOf(in, 64);
  cudaGraph_t graph = capture(stream, [&] {
    order(stream, side);
    fill<<<1, 64, 0, side>>>(in);
    smooth<<<1, 64, 0, stream>>>(view, out, 64); // expect: texture-stream-race
    order(side, stream);
  });
  return cudaGraphLaunch(instantiate(graph), stream) || cudaDeviceSynchronize();
}
