// args: --require-checked
// says: "instrumented": 2, "cleared": 0, "unchecked": 0
#include "view.cuh"

int main() {
  float *in = zeros(64), *out = zeros(64), *other = zeros(64);
  cudaTextureObject_t view = viewOf(in, 64);
  cudaStream_t captured, live;
  cudaStreamCreateWithFlags(&captured, cudaStreamNonBlocking);
  cudaStreamCreateWithFlags(&live, cudaStreamNonBlocking);
  cudaStreamBeginCapture(captured, cudaStreamCaptureModeGlobal);
  smooth<<<1, 64, 0, captured>>>(view, out, 64);
  smooth<<<1, 64, 0, live>>>(view, other, 64);
  cudaGraph_t graph;
  cudaGraphExec_t runnable;
  if (cudaStreamEndCapture(captured, &graph) || cudaGraphInstantiate(&runnable, graph))
    return 1;
  cudaGraphLaunch(runnable, captured);
  cudaDeviceSynchronize();
  return first(out) != 1 || first(other) != 1;
}
