// Launches are queued behind a kernel, and then a host function, that wait for the host.
// also-nvcc: -arch=native
// args: --require-checked
// same-output: yes
#include "view.cuh"

__global__ void gate(volatile int *open) {
  while (!*open) {
  }
}

int main() {
  float *in = ramp(64), *out = zeros(64);
  cudaTextureObject_t view = viewOf(in, 64);
  cudaStream_t stream = newStream();
  cudaGraphExec_t graph = instantiate(capture(stream, [&] { smooth<<<1, 64, 0, stream>>>(view, out, 64); }));
  volatile int *open;
  cudaMallocHost((void **)&open, sizeof *open);
  // The first round is open, since CUDA itself waits when it loads a kernel.
  for (int round = 0; round < 4; round++) {
    *open = round == 0;
    if (round % 2)
      cudaLaunchHostFunc(stream, [](void *flag) { while (!*(volatile int *)flag) {} }, (void *)open);
    else
      gate<<<1, 1, 0, stream>>>(open);
    for (int i = 0; i < 20; i++) {
      smooth<<<1, 64, 0, stream>>>(view, out, 64);
      MUST(cudaGraphLaunch(graph, stream));
    }
    *open = 1;
    printHash(out, 64);
  }
}
