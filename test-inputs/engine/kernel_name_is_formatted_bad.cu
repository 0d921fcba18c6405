// static-only: it loads a module that is not built
#include <cstdio>
#include <cuda.h>
#include <string>

extern "C" __global__ void shift_0_float(cudaTextureObject_t from, float *to) { to[64] = tex1Dfetch<float>(from, 0); }
extern "C" __global__ void shift_1_float(cudaTextureObject_t from, float *to) { to[threadIdx.x] = tex1Dfetch<float>(from, threadIdx.x + 1); }

float *filled() {
  float *data;
  cudaMalloc(&data, 512);
  cudaMemset(data, 0, 512);
  return data;
}

cudaTextureObject_t viewOf(float *data) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = 512;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

int main() {
  float *from = filled(), *to = from;
  CUmodule module;
  cuModuleLoad(&module, "kernels.ptx");
  char stem[] = "shift", name[64];
  snprintf(name, sizeof name, "%s_%d", stem, 1);
  CUfunction kernel;
  cuModuleGetFunction(&kernel, module, (std::string(name) + "_float").c_str());
  cudaTextureObject_t view = viewOf(from);
  void *arguments[] = {&view, &to};
  return cuLaunchKernel(kernel, 1, 1, 1, 64, 1, 1, 0, nullptr, arguments, nullptr); // expect: texture-write-read
}
