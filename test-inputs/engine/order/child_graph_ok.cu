// A node depends on the child graph that writes.
#include "stages.h"

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  void *first[] = {&data}, *second[] = {&tex, &out};
  cudaKernelNodeParams writes = nodeOf((void *)produce, first), reads = nodeOf((void *)consume, second);
  cudaGraph_t graph;
  cudaGraphCreate(&graph, 0);
  cudaGraph_t child;
  cudaGraphCreate(&child, 0);
  cudaGraphNode_t writer, nested, reader;
  cudaGraphAddKernelNode(&writer, child, nullptr, 0, &writes);
  cudaGraphAddChildGraphNode(&nested, graph, nullptr, 0, child);
  cudaGraphAddKernelNode(&reader, graph, &nested, 1, &reads);
  launchOnce(graph);
  return cudaDeviceSynchronize();
}
