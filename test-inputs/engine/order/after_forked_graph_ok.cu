// A stream waits for all branches of its graph.
#include "stages.h"

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  cudaStream_t a = nonBlockingStream(), b = nonBlockingStream();
  cudaEvent_t fork, join;
  cudaEventCreate(&fork);
  cudaEventCreate(&join);
  cudaStreamBeginCapture(a, cudaStreamCaptureModeGlobal);
  cudaEventRecord(fork, a);
  cudaStreamWaitEvent(b, fork, 0);
  produce<<<n / 256, 256, 0, a>>>(out);
  produce<<<n / 256, 256, 0, b>>>(data);
  cudaEventRecord(join, b);
  cudaStreamWaitEvent(a, join, 0);
  cudaGraph_t graph;
  cudaStreamEndCapture(a, &graph);
  cudaGraphExec_t exec;
  cudaGraphInstantiateWithFlags(&exec, graph, 0);
  cudaGraphLaunch(exec, a);
  consume<<<n / 256, 256, 0, a>>>(tex, out);
  return cudaDeviceSynchronize();
}
