#include <cuda_runtime.h>
#include <cstring>
#include <array>

const int n = 256;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  std::array<float, n> curve;
  curve.fill(1.0f);
  float *out;
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaResourceDesc res;
  memset(&res, 0, sizeof(res));
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = &curve[0];
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = sizeof curve;
  cudaTextureDesc sampler;
  memset(&sampler, 0, sizeof(sampler));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr); // expect: texture-host-memory
  reverse<<<n / 256, 256>>>(tex, out);
  return cudaDeviceSynchronize();
}
