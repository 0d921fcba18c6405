// The graph's event node depends on the copy.
#include <cuda_runtime.h>
#include <cstdio>

__global__ void correlate(cudaTextureObject_t padded, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = tex1Dfetch<float>(padded, i) * tex1Dfetch<float>(padded, i + 64);
}

int main() {
  const int n = 1 << 20, total = n + 64;
  float *h_samples, *d_padded, *d_out;
  cudaMallocHost(&h_samples, n * sizeof(float));
  for (int i = 0; i < n; i++) h_samples[i] = i % 7;
  cudaMalloc(&d_padded, total * sizeof(float));
  cudaMalloc(&d_out, n * sizeof(float));

  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear = {d_padded, cudaCreateChannelDesc<float>(), total * sizeof(float)};
  cudaTextureDesc desc = {};
  cudaTextureObject_t tex;
  cudaCreateTextureObject(&tex, &res, &desc, nullptr);

  cudaStream_t load, work;
  cudaStreamCreate(&load);
  cudaStreamCreate(&work);
  cudaEvent_t loaded;
  cudaEventCreateWithFlags(&loaded, cudaEventDisableTiming);

  cudaGraph_t graph;
  cudaGraphCreate(&graph, 0);
  cudaGraphNode_t clear, copy, signal;
  cudaMemsetParams zero = {};
  zero.dst = d_padded;
  zero.elementSize = sizeof(float);
  zero.width = total;
  zero.height = 1;
  cudaGraphAddMemsetNode(&clear, graph, nullptr, 0, &zero);
  cudaGraphAddMemcpyNode1D(&copy, graph, &clear, 1, d_padded, h_samples, n * sizeof(float), cudaMemcpyHostToDevice);
  cudaGraphAddEventRecordNode(&signal, graph, &copy, 1, loaded);
  cudaGraphExec_t exec;
  cudaGraphInstantiateWithFlags(&exec, graph, 0);

  cudaGraphLaunch(exec, load);
  cudaStreamWaitEvent(work, loaded, 0);
  correlate<<<n / 256, 256, 0, work>>>(tex, d_out, n);
  printf("%s\n", cudaGetErrorString(cudaDeviceSynchronize()));

  cudaGraphExecDestroy(exec);
  cudaGraphDestroy(graph);
  cudaDestroyTextureObject(tex);
  cudaEventDestroy(loaded);
  cudaStreamDestroy(load);
  cudaStreamDestroy(work);
  cudaFree(d_padded);
  cudaFree(d_out);
  cudaFreeHost(h_samples);
}
