// The fetching node is added first, and edges put it last.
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
  cudaGraphAddKernelNode(&reader, graph, nullptr, 0, &reads);
  cudaGraphAddKernelNode(&writer, graph, nullptr, 0, &writes);
  cudaGraphAddEmptyNode(&between, graph, &writer, 1);
  cudaGraphAddDependencies(graph, &between, &reader, 1);
  launchOnce(graph);
  return cudaDeviceSynchronize();
}
