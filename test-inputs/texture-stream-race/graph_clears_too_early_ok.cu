// The histogram is cleared after the node that fetches it.
#include <cuda_runtime.h>

constexpr int kBins = 256, kSamples = 1 << 20;

__global__ void count(const unsigned char *samples, unsigned *bins) {
  atomicAdd(&bins[samples[blockIdx.x * blockDim.x + threadIdx.x]], 1u);
}

__global__ void rarity(cudaTextureObject_t bins, const unsigned char *samples, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = -log2f(float(tex1Dfetch<unsigned>(bins, samples[i])) / kSamples);
}

static cudaGraphNode_t addKernel(cudaGraph_t graph, const cudaGraphNode_t *after, void *kernel, void **args) {
  cudaKernelNodeParams p = {};
  p.func = kernel;
  p.gridDim = dim3(kSamples / 256);
  p.blockDim = dim3(256);
  p.kernelParams = args;
  cudaGraphNode_t node;
  cudaGraphAddKernelNode(&node, graph, after, after ? 1 : 0, &p);
  return node;
}

int main() {
  unsigned char *samples;
  unsigned *bins;
  float *out;
  cudaMalloc(&samples, kSamples);
  cudaMalloc(&bins, kBins * sizeof(unsigned));
  cudaMalloc(&out, kSamples * sizeof(float));
  cudaMemset(bins, 0, kBins * sizeof(unsigned));
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear = {bins, cudaCreateChannelDesc<unsigned>(), kBins * sizeof(unsigned)};
  cudaTextureDesc desc = {};
  cudaTextureObject_t tex;
  cudaCreateTextureObject(&tex, &res, &desc, nullptr);

  cudaGraph_t graph;
  cudaGraphCreate(&graph, 0);
  void *countArgs[] = {&samples, &bins}, *rarityArgs[] = {&tex, &samples, &out};
  cudaGraphNode_t counted = addKernel(graph, nullptr, (void *)count, countArgs);
  cudaGraphNode_t scored = addKernel(graph, &counted, (void *)rarity, rarityArgs);
  cudaMemsetParams zero = {};
  zero.dst = bins;
  zero.elementSize = sizeof(unsigned);
  zero.width = kBins;
  zero.height = 1;
  cudaGraphNode_t cleared;
  cudaGraphAddMemsetNode(&cleared, graph, &scored, 1, &zero);

  cudaGraphExec_t exec;
  cudaGraphInstantiateWithFlags(&exec, graph, 0);
  for (int batch = 0; batch < 8; ++batch) {
    cudaMemsetAsync(samples, batch, kSamples, 0);
    cudaGraphLaunch(exec, 0);
  }
  cudaDeviceSynchronize();
  cudaGraphExecDestroy(exec);
  cudaGraphDestroy(graph);
  cudaDestroyTextureObject(tex);
  cudaFree(out), cudaFree(bins), cudaFree(samples);
}
