// also-nvcc: -arch=native
// same-output: yes
#include "view.cuh"

int main() {
  int n = 64;
  cudaStream_t stream = newStream();
  float *in = ramp(n), *out = zeros(n), *other = ramp(n);
  cudaTextureObject_t view = viewOf(in, n), otherView = viewOf(other, n);
  void *arguments[] = {&view, &out, &n};
  cudaKernelNodeParams call = {(void *)smooth, 1, 64, 0, arguments};
  cudaGraph_t graph;
  cudaGraphNode_t node;
  MUST(cudaGraphCreate(&graph, 0) || cudaGraphAddKernelNode(&node, graph, nullptr, 0, &call));
  cudaGraphExec_t runnable = instantiate(graph);
  MUST(cudaGraphLaunch(runnable, stream));
  printHash(out, n);

  // Disabled, the node with the fault doesn't run.
  arguments[1] = &in;
  MUST(cudaGraphExecKernelNodeSetParams(runnable, node, &call) || cudaGraphNodeSetEnabled(runnable, node, 0));
  MUST(cudaGraphLaunch(runnable, stream));
  printHash(in, n);

  arguments[0] = &otherView, arguments[1] = &other;
  MUST(cudaGraphNodeSetEnabled(runnable, node, 1));
  MUST(cudaGraphExecKernelNodeSetParams(runnable, node, &call)); // expect: texture-write-read
  MUST(cudaGraphLaunch(runnable, stream));

  cudaGraphExecUpdateResultInfo result;
  float *third = ramp(n);
  cudaTextureObject_t thirdView = viewOf(third, n);
  cudaGraph_t next = capture(stream, [&] {
    smooth<<<1, 64, 0, stream>>>(thirdView, third, n); // expect: texture-write-read
  });
  MUST(cudaGraphExecUpdate(runnable, next, &result) || cudaGraphDestroy(next) || cudaGraphLaunch(runnable, stream));

  // The first graph's node still names the node after an update.
  arguments[0] = &view, arguments[1] = &out;
  MUST(cudaDeviceSynchronize() || cudaMemset(out, 0, 4 * n) || cudaDeviceSynchronize());
  MUST(cudaGraphExecKernelNodeSetParams(runnable, node, &call) || cudaGraphLaunch(runnable, stream));
  printHash(out, n);
}
