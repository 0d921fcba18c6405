// A dependent launch fetches before it waits.
// runtime-miss: the bytes of the first kernel are not measured, which it says
// says: not fully checked
// nvcc: -arch=sm_{arch}
// least-arch: 90
#include "stages.h"

__device__ void waitForProducer() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;");
#endif
}

__global__ void follow(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float value = tex1Dfetch<float>(in, i);
  waitForProducer();
  out[i] = value;
}

int main() {
  float *data = zeros(), *out = zeros();
  cudaTextureObject_t tex = viewOf(data);
  cudaLaunchAttribute early = {};
  early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  early.val.programmaticStreamSerializationAllowed = 1;
  cudaLaunchConfig_t config = {dim3(n / 256), dim3(256), 0, nullptr, &early, 1};
  produce<<<n / 256, 256>>>(data);
  cudaLaunchKernelEx(&config, follow, tex, out); // expect: texture-stream-race
  return cudaDeviceSynchronize();
}
