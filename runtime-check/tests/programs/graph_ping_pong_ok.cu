// Branches, a child graph, copies and a constant that a node sets.
// also-nvcc: -arch=native
// args: --require-checked
// same-output: yes
#include "view.cuh"

__constant__ float gain;

__global__ void scale(cudaTextureObject_t in, float *out) { out[threadIdx.x] = gain * tex1Dfetch<float>(in, threadIdx.x ^ 1); }

int main() {
  cudaStream_t stream = newStream(), side = newStream();
  float *a = ramp(64), *b = zeros(64), *c = zeros(64);
  cudaTextureObject_t onA = viewOf(a, 64), onB = viewOf(b, 64);
  cudaGraph_t step = capture(stream, [&] {
    cudaMemcpyToSymbolAsync(gain, a + 1, sizeof(float), 0, cudaMemcpyDeviceToDevice, stream);
    order(stream, side);
    smooth<<<1, 64, 0, stream>>>(onA, b, 64);
    scale<<<1, 64, 0, side>>>(onA, c);
    order(side, stream);
    cudaMemsetAsync(a, 0, 256, stream);
    smooth<<<1, 64, 0, stream>>>(onB, a, 64);
  });
  cudaGraph_t twice;
  cudaGraphNode_t children[2];
  MUST(cudaGraphCreate(&twice, 0) || cudaGraphAddChildGraphNode(children, twice, nullptr, 0, step) ||
       cudaGraphAddChildGraphNode(children + 1, twice, children, 1, step));
  cudaGraphExec_t runnable = instantiate(twice);
  MUST(cudaGraphDestroy(twice) || cudaGraphDestroy(step));
  // CUDA orders the launches of one graph, even on two streams.
  for (int i = 0; i < 12; i++)
    MUST(cudaGraphLaunch(runnable, i % 2 ? side : stream));
  printHash(a, 64);
  printHash(c, 64);
  return cudaGraphExecDestroy(runnable);
}
