// static-only: the loader is not among the sources
// The driver is loaded at run time, and its calls go through a table whose members have the API's names.
#include <cuda.h>
#include <cuda_runtime.h>

struct DriverTable {
  CUresult (*cuTexObjectCreate)(CUtexObject *, const CUDA_RESOURCE_DESC *, const CUDA_TEXTURE_DESC *,
                                const CUDA_RESOURCE_VIEW_DESC *);
  CUresult (*cuTexObjectDestroy)(CUtexObject);
};
DriverTable *openDriver();

__global__ void soften(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = (tex1Dfetch<float>(in, i - 1) + tex1Dfetch<float>(in, i + 1)) / 2;
}

int main() {
  DriverTable *driver = openDriver();
  float *frame, *result;
  cudaMalloc(&frame, 4096);
  cudaMalloc(&result, 4096);
  cudaMemset(frame, 0, 4096);
  CUDA_RESOURCE_DESC resource = {};
  resource.resType = CU_RESOURCE_TYPE_LINEAR;
  resource.res.linear.devPtr = (CUdeviceptr)frame;
  resource.res.linear.format = CU_AD_FORMAT_FLOAT;
  resource.res.linear.numChannels = 1;
  resource.res.linear.sizeInBytes = 4096;
  CUDA_TEXTURE_DESC sampler = {};
  CUtexObject view = 0;
  driver->cuTexObjectCreate(&view, &resource, &sampler, nullptr);
  soften<<<4, 256>>>(view, result);
  cudaDeviceSynchronize();
  driver->cuTexObjectDestroy(view);
}
