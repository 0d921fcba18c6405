// static-only: a library, with no main
// The array comes from the caller, but the fetch returns uchar4, which can never be filtered.
#include <cuda_runtime.h>

__global__ void grey(cudaTextureObject_t frame, float *out, int width) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  uchar4 colour = tex2D<uchar4>(frame, x, y);
  out[y * width + x] = (colour.x + colour.y + colour.z) / 3.f;
}

void toGrey(cudaArray_t frame, float *out, int width, int height) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = frame;
  cudaTextureDesc sampler = {};
  sampler.readMode = cudaReadModeElementType;
  sampler.filterMode = cudaFilterModeLinear;
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  grey<<<dim3(width / 128, height), 128>>>(view, out, width); // expect: texture-sampler-mode
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(view);
}
