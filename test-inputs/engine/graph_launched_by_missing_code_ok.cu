// A graph that is passed to code that we don't have is taken to run there.
// static-only: a function is missing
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

void replay(cudaGraph_t graph);

int main() {
  float *in = zeros(n);
  cudaTextureObject_t view = viewOf(in, n);
  float *out = zeros(n);
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaGraph_t graph;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  smooth<<<n / 256, 256, 0, stream>>>(view, out);
  cudaStreamEndCapture(stream, &graph);
  replay(graph);
  return cudaFree(in);
}
