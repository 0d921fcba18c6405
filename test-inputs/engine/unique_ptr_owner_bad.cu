#include <cuda_runtime.h>
#include <memory>

const int n = 4096;
struct CudaFree { void operator()(float *p) const { cudaFree(p); } };
using DeviceArray = std::unique_ptr<float[], CudaFree>;

static DeviceArray zeros() {
  float *raw;
  cudaMalloc(&raw, n * sizeof(float));
  cudaMemset(raw, 0, n * sizeof(float));
  return DeviceArray(raw);
}

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  DeviceArray input = zeros(), output = zeros();
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = input.get();
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampling = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  input.reset();
  reverse<<<n / 256, 256>>>(tex, output.get()); // expect: texture-lifetime
  return cudaDeviceSynchronize();
}
