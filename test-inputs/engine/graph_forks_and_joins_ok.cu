// A capture spreads through events, and takes copies along.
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

int main() {
  float *in, *out;
  cudaMalloc(&in, n * sizeof(float));
  cudaMalloc(&out, n * sizeof(float));
  cudaTextureObject_t view = viewOf(in, n);
  cudaStream_t first, second;
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  cudaEvent_t forked, joined;
  cudaEventCreate(&forked);
  cudaEventCreate(&joined);
  cudaGraph_t graph;
  cudaStreamBeginCapture(first, cudaStreamCaptureModeGlobal);
  cudaMemsetAsync(in, 0, n * sizeof(float), first);
  cudaEventRecord(forked, first);
  cudaStreamWaitEvent(second, forked);
  smooth<<<n / 256, 256, 0, second>>>(view, out);
  cudaEventRecord(joined, second);
  cudaStreamWaitEvent(first, joined);
  cudaStreamEndCapture(first, &graph);
  cudaGraphExec_t step;
  cudaGraphInstantiateWithFlags(&step, graph, 0);
  for (int frame = 0; frame < 100; ++frame)
    cudaGraphLaunch(step, first);
  return cudaStreamSynchronize(first);
}
