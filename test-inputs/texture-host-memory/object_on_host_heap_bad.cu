#include <cuda_runtime.h>
#include <stdlib.h>
const int n = 1024;

__global__ void copy(cudaTextureObject_t in, float *out) { out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x); }

static cudaTextureObject_t viewOf(float *memory) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {memory, cudaCreateChannelDesc<float>(), n * sizeof(float)};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr); // expect: texture-host-memory
  return view;
}

int main() {
  float *weights, *out;
  weights = (float *)malloc(n * sizeof(float));
  for (int i = 0; i < n; i++) weights[i] = i;
  cudaMalloc(&out, n * sizeof(float));
  cudaTextureObject_t view = viewOf(weights);
  copy<<<1, n>>>(view, out);
  float last = 0;
  cudaMemcpy(&last, out + n - 1, sizeof last, cudaMemcpyDeviceToHost);
  cudaDestroyTextureObject(view);
  return last != n - 1;
}
