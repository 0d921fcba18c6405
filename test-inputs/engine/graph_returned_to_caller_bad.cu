// A graph that is built for a caller to launch is still analysed.
// static-only: it has no main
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

cudaGraph_t captureSmoothing(cudaStream_t stream, float *in, float *out) {
  cudaTextureObject_t view = viewOf(in, n);
  cudaGraph_t graph;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  smooth<<<n / 256, 256, 0, stream>>>(view, in); // expect: texture-write-read
  cudaStreamEndCapture(stream, &graph);
  return graph;
}
