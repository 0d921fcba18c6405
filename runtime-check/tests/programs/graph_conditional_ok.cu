// A loop in a graph runs as it is, and is counted as unchecked; the node before it is checked.
// says: a conditional node
// says: "instrumented": 1, "cleared": 0, "unchecked": 1
// same-output: yes
#include "view.cuh"

__global__ void goOn(cudaGraphConditionalHandle loop, float *rounds) { cudaGraphSetConditional(loop, ++*rounds < 3); }

int main() {
  cudaStream_t stream = newStream();
  float *a = ramp(64), *b = zeros(64), *rounds = zeros(1);
  cudaTextureObject_t onA = viewOf(a, 64), onB = viewOf(b, 64);
  cudaGraph_t graph = capture(stream, [&] { smooth<<<1, 64, 0, stream>>>(onA, b, 64); });
  cudaGraphNode_t start, node;
  size_t count = 1;
  cudaGraphNodeParams loop = {cudaGraphNodeTypeConditional};
  loop.conditional.type = cudaGraphCondTypeWhile;
  loop.conditional.size = 1;
  MUST(cudaGraphGetNodes(graph, &start, &count));
  MUST(cudaGraphConditionalHandleCreate(&loop.conditional.handle, graph, 1, cudaGraphCondAssignDefault));
  MUST(cudaGraphAddNode(&node, graph, &start, nullptr, 1, &loop));
  cudaGraph_t body = loop.conditional.phGraph_out[0];
  MUST(cudaStreamBeginCaptureToGraph(stream, body, nullptr, nullptr, 0, cudaStreamCaptureModeGlobal));
  smooth<<<1, 64, 0, stream>>>(onB, a, 64);
  smooth<<<1, 64, 0, stream>>>(onA, b, 64);
  goOn<<<1, 1, 0, stream>>>(loop.conditional.handle, rounds);
  MUST(cudaStreamEndCapture(stream, &body) || cudaGraphLaunch(instantiate(graph), stream));
  printHash(b, 64);
}
