#include <cuda_runtime.h>
#include <cuda.h>

const int n = 4096;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  cudaFree(0); // Makes the primary context current.
  CUdeviceptr data, result;
  cuMemAlloc(&data, n * sizeof(float));
  cuMemAlloc(&result, n * sizeof(float));
  cuMemsetD32(data, 0, n);
  CUDA_RESOURCE_DESC resource = {};
  resource.resType = CU_RESOURCE_TYPE_LINEAR;
  resource.res.linear.devPtr = data;
  resource.res.linear.format = CU_AD_FORMAT_FLOAT;
  resource.res.linear.numChannels = 1;
  resource.res.linear.sizeInBytes = n * sizeof(float);
  CUDA_TEXTURE_DESC sampler = {};
  CUtexObject tex;
  cuTexObjectCreate(&tex, &resource, &sampler, nullptr);
  reverse<<<n / 256, 256>>>(tex, (float *)result);
  cuCtxSynchronize();
  return cuTexObjectDestroy(tex);
}
