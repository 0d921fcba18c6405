// A producer, a consumer and a texture on the buffer between them.
#include <cuda_runtime.h>

const int n = 1 << 16;
const size_t bytes = n * sizeof(float);

__global__ void produce(float *out) { out[blockIdx.x * blockDim.x + threadIdx.x] = threadIdx.x; }

__global__ void consume(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

inline float *zeros() {
  float *data;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  cudaDeviceSynchronize();
  return data;
}

inline cudaTextureObject_t viewOf(float *data) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear = {data, cudaCreateChannelDesc<float>(), bytes};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  return tex;
}

inline cudaStream_t nonBlockingStream() {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  return stream;
}

inline cudaKernelNodeParams nodeOf(void *kernel, void **arguments) {
  return {kernel, dim3(n / 256), dim3(256), 0, arguments, nullptr};
}

inline void launchOnce(cudaGraph_t graph) {
  cudaGraphExec_t exec;
  cudaGraphInstantiateWithFlags(&exec, graph, 0);
  cudaGraphLaunch(exec, 0);
}
