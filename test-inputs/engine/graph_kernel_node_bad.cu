// A node has the arguments that it was last given.
#include <cuda_runtime.h>

const int n = 1024;

__global__ void smooth(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = (tex1Dfetch<float>(in, i - 1) + tex1Dfetch<float>(in, i + 1)) / 2;
}

cudaTextureObject_t viewOf(float *buffer, int count) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = buffer;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

float *zeros(int count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  cudaMemset(buffer, 0, count * sizeof(float));
  return buffer;
}

int main() {
  float *in = zeros(n), *out = in;
  cudaTextureObject_t view = viewOf(in, n);
  void *arguments[] = {&view, &out};
  cudaKernelNodeParams call = {};
  call.func = (void *)smooth;
  call.gridDim = dim3(n / 256);
  call.blockDim = dim3(256);
  call.kernelParams = arguments;
  cudaGraph_t graph;
  cudaGraphCreate(&graph, 0);
  cudaGraphNode_t node;
  cudaGraphAddKernelNode(&node, graph, nullptr, 0, &call); // expect: texture-write-read
  cudaGraphExec_t step;
  cudaGraphInstantiateWithFlags(&step, graph, 0);
  out = zeros(n);
  cudaGraphLaunch(step, 0);
  return cudaDeviceSynchronize();
}
