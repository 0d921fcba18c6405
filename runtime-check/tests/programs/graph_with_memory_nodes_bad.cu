// CUDA can't clone this graph, and the program destroys it before the launch.
// says: "instrumented": 6, "cleared": 0, "unchecked": 0
// same-output: yes
#include "view.cuh"

int main() {
  cudaStream_t stream = newStream();
  float *in = ramp(64), *out = zeros(64), *data = ramp(64);
  cudaTextureObject_t view = viewOf(in, 64), onData = viewOf(data, 64);
  cudaGraph_t graph = capture(stream, [&] {
    float *scratch;
    cudaMallocAsync(&scratch, 256, stream);
    smooth<<<1, 64, 0, stream>>>(view, scratch, 64);
    cudaMemcpyAsync(out, scratch, 256, cudaMemcpyDeviceToDevice, stream);
    cudaFreeAsync(scratch, stream);
    smooth<<<1, 64, 0, stream>>>(onData, data, 64); // expect: texture-write-read
  });
  cudaGraphExec_t runnable = instantiate(graph);
  MUST(cudaGraphDestroy(graph));
  for (int i = 0; i < 3; i++)
    MUST(cudaGraphLaunch(runnable, stream));
  printHash(out, 64);
  return cudaGraphExecDestroy(runnable);
}
