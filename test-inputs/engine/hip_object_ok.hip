// A HIP texture starts at a multiple of 256 bytes, on another buffer.
// static-only: it needs HIP
#include <hip/hip_runtime.h>

template <int Step> __global__ void shift(hipTextureObject_t in, float *out) {
  out[hipThreadIdx_x] = tex1Dfetch<float>(in, hipThreadIdx_x + Step);
}

int main() {
  float *data, *out;
  hipMalloc(&data, 4096);
  hipMalloc(&out, 4096);
  hipMemset(data, 0, 4096);
  hipResourceDesc res = {};
  res.resType = hipResourceTypeLinear;
  res.res.linear = {data + 64, hipCreateChannelDesc<float>(), 2048};
  hipTextureDesc sampler = {};
  hipTextureObject_t tex;
  hipCreateTextureObject(&tex, &res, &sampler, NULL);
  hipLaunchKernelGGL(HIP_KERNEL_NAME(shift<1>), dim3(1), dim3(256), 0, 0, tex, out);
  return hipDeviceSynchronize();
}
