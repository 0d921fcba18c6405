// What the programs here share.
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>
#include <vector>

#define MUST(call) ((call) ? printf("line %d fails\n", __LINE__), exit(3) : void())

inline cudaTextureObject_t viewOf(float *data, size_t count) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {data, cudaCreateChannelDesc<float>(), count * sizeof(float)};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

inline float *zeros(size_t count) {
  float *data;
  cudaMalloc(&data, count * sizeof(float));
  cudaMemset(data, 0, count * sizeof(float));
  cudaDeviceSynchronize();
  return data;
}

inline float first(const float *data) {
  float value = -1;
  cudaMemcpy(&value, data, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}

static __global__ void smooth(cudaTextureObject_t in, float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = 1 + tex1Dfetch<float>(in, (i + 1) % n) + tex1Dfetch<float>(in, i);
}

inline float *ramp(size_t count) {
  std::vector<float> values(count);
  for (size_t i = 0; i < count; i++)
    values[i] = i % 89 * 0.73f + 1;
  float *data = zeros(count);
  MUST(cudaMemcpy(data, values.data(), count * sizeof(float), cudaMemcpyDefault));
  MUST(cudaDeviceSynchronize());
  return data;
}

inline void printHash(const void *data, size_t words) {
  std::vector<unsigned> bits(words);
  MUST(cudaDeviceSynchronize());
  MUST(cudaMemcpy(bits.data(), data, words * 4, cudaMemcpyDefault));
  unsigned hash = 0;
  for (unsigned word : bits)
    hash = hash * 33 + word;
  printf("%08x\n", hash);
}

inline cudaStream_t newStream() {
  cudaStream_t stream;
  MUST(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  return stream;
}

template <typename Work> cudaGraph_t capture(cudaStream_t stream, Work work) {
  cudaGraph_t graph;
  MUST(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  work();
  MUST(cudaStreamEndCapture(stream, &graph));
  return graph;
}

inline cudaGraphExec_t instantiate(cudaGraph_t graph) {
  cudaGraphExec_t runnable;
  MUST(cudaGraphInstantiate(&runnable, graph));
  return runnable;
}

inline void order(cudaStream_t earlier, cudaStream_t later) {
  cudaEvent_t event;
  MUST(cudaEventCreate(&event) || cudaEventRecord(event, earlier) || cudaStreamWaitEvent(later, event));
}

inline cudaResourceDesc resourceOf(cudaArray_t array) {
  cudaResourceDesc resource = {cudaResourceTypeArray};
  resource.res.array.array = array;
  return resource;
}

inline cudaArray_t newArray(cudaExtent size, unsigned flags = 0) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t array;
  MUST(cudaMalloc3DArray(&array, &format, size, flags | cudaArraySurfaceLoadStore));
  return array;
}

inline cudaTextureObject_t viewOf(cudaResourceDesc resource, cudaTextureDesc sampler = {},
                                  const cudaResourceViewDesc *part = nullptr) {
  cudaTextureObject_t view;
  MUST(cudaCreateTextureObject(&view, &resource, &sampler, part));
  return view;
}

inline cudaSurfaceObject_t surfaceOf(cudaArray_t array) {
  const cudaResourceDesc resource = resourceOf(array);
  cudaSurfaceObject_t target;
  MUST(cudaCreateSurfaceObject(&target, &resource));
  return target;
}
