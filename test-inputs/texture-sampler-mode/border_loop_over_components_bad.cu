// The loop that sets the address modes runs once for each component, so with one component y keeps its zero.
// static-only: a library, with no main
#include <cuda_runtime.h>

template <int Components> __global__ void project(cudaTextureObject_t image, const float2 *at, float *out) {
  out[threadIdx.x] = Components * tex2D<float>(image, at[threadIdx.x].x, at[threadIdx.x].y);
}

static cudaTextureObject_t viewOf(cudaArray_t array, unsigned components) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  cudaTextureDesc sampler = {};
  for (unsigned i = 0; i < components; ++i)
    sampler.addressMode[i] = cudaAddressModeBorder;
  cudaTextureObject_t view;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

void backProject(cudaArray_t array, unsigned components, const float2 *at, float *out) {
  cudaTextureObject_t image = viewOf(array, components);
  if (components == 1)
    project<1><<<1, 256>>>(image, at, out); // expect: texture-sampler-mode
  else if (components == 3)
    project<3><<<1, 256>>>(image, at, out);
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(image);
}
