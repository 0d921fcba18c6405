// What the programs here share.
#include <cuda_runtime.h>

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
