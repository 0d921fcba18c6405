// The edges that are added later leave the two kernels side by side.
// static-only: CUDA 13 gives cudaGraphAddDependencies another parameter
#include "stages.h"

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  void *first[] = {&data}, *second[] = {&tex, &out};
  cudaKernelNodeParams writes = nodeOf((void *)produce, first), reads = nodeOf((void *)consume, second);
  cudaGraph_t graph;
  cudaGraphCreate(&graph, 0);
  cudaGraphNode_t writer, reader, between;
  cudaGraphAddKernelNode(&reader, graph, nullptr, 0, &reads); // expect: texture-stream-race
  cudaGraphAddKernelNode(&writer, graph, nullptr, 0, &writes);
  cudaGraphAddEmptyNode(&between, graph, nullptr, 0);
  cudaGraphAddDependencies(graph, &between, &reader, 1);
  launchOnce(graph);
  return cudaDeviceSynchronize();
}
