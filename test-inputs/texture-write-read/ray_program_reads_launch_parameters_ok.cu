// A ray generation program gets its texture and a second buffer through the launch parameters.
// static-only: it needs OptiX
#include <cuda_runtime.h>

typedef struct OptixPipeline_t *OptixPipeline;
struct OptixShaderBindingTable;
extern "C" int optixLaunch(OptixPipeline, cudaStream_t, unsigned long long, size_t, const OptixShaderBindingTable *,
                           unsigned, unsigned, unsigned);
__device__ uint3 optixGetLaunchIndex();

static cudaTextureObject_t viewOf(const float *data, int count) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = const_cast<float *>(data);
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

struct Frame {
  cudaTextureObject_t history;
  float *image;
};
extern "C" __constant__ Frame frame;

extern "C" __global__ void __raygen__blend() {
  unsigned i = optixGetLaunchIndex().x;
  frame.image[i] = tex1Dfetch<float>(frame.history, (i + 1) % 256);
}

void render(OptixPipeline pipeline, const OptixShaderBindingTable *table) {
  const int count = 256;
  float *first, *second;
  cudaMalloc(&first, count * sizeof(float));
  cudaMalloc(&second, count * sizeof(float));
  cudaMemset(first, 0, count * sizeof(float));
  Frame host = {viewOf(first, count), second}, *device;
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, &host, sizeof host, cudaMemcpyHostToDevice);
  optixLaunch(pipeline, 0, (unsigned long long)device, sizeof host, table, count, 1, 1);
}
