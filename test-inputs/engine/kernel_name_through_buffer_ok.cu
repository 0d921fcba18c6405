// static-only: it loads a module that is not built
// The kernel is looked up by a name that passes through a std::string and a char buffer.
#include <cuda.h>
#include <cuda_runtime.h>
#include <cstring>
#include <string>

static cudaTextureObject_t viewOf(float *data, size_t bytes) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = bytes;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

extern "C" __global__ void soften(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = (tex1Dfetch<float>(in, i - 1) + tex1Dfetch<float>(in, i + 1)) / 2;
}

static CUfunction lookUp(CUmodule module, std::string name) {
  char spelled[128];
  strcpy(spelled, name.c_str());
  CUfunction found;
  cuModuleGetFunction(&found, module, spelled);
  return found;
}

int main() {
  float *field, *spare;
  cudaMalloc(&field, 4096);
  cudaMalloc(&spare, 4096);
  cudaMemset(field, 0, 4096);
  CUmodule module;
  cuModuleLoad(&module, "filters.ptx");
  CUfunction kernel = lookUp(module, "soften");
  cudaTextureObject_t view = viewOf(field, 4096);
  void *arguments[] = {&view, &spare};
  return cuLaunchKernel(kernel, 4, 1, 1, 256, 1, 1, 0, nullptr, arguments, nullptr);
}
