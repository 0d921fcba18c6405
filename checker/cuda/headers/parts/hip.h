// HIP's runtime, in terms of CUDA's. The calls that make arrays and textures
// are functions, so that a rule can tell that the GPU may not be NVIDIA's.
#pragma once

#include <cuda_runtime.h>

#include "hip_names.h"

#ifdef __CUDA_ARCH__
#define __HIP_DEVICE_COMPILE__ 1
#endif

#define hipDeviceProp_t cudaDeviceProp
#define hipErrorOutOfMemory cudaErrorMemoryAllocation
#define hipHostMallocDefault cudaHostAllocDefault
#define hipHostMallocPortable cudaHostAllocPortable
#define hipHostMallocMapped cudaHostAllocMapped
#define hipHostMallocWriteCombined cudaHostAllocWriteCombined
#define hipHostMalloc cudaMallocHost
#define hipHostFree cudaFreeHost
#define make_hipExtent make_cudaExtent
#define make_hipPos make_cudaPos
#define make_hipPitchedPtr make_cudaPitchedPtr

typedef void *hipDeviceptr_t;
#define hipMemcpyHtoD(...) cudaMemcpy(__VA_ARGS__, cudaMemcpyHostToDevice)
#define hipMemcpyDtoH(...) cudaMemcpy(__VA_ARGS__, cudaMemcpyDeviceToHost)
#define hipMemcpyDtoD(...) cudaMemcpy(__VA_ARGS__, cudaMemcpyDeviceToDevice)
#define __TT_HIP_COPY(__to, __from, __size, __stream)                          \
  cudaMemcpyAsync(__to, __from, __size, cudaMemcpyDefault, __stream)
#define hipMemcpyHtoDAsync __TT_HIP_COPY
#define hipMemcpyDtoHAsync __TT_HIP_COPY
#define hipMemcpyDtoDAsync __TT_HIP_COPY

#define HIP_SYMBOL(__name) __name
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(_Tp, __name) extern __shared__ _Tp __name[];
#define hipLaunchKernelGGL(__kernel, __grid, __block, __shared, __stream, ...) \
  __kernel<<<__grid, __block, __shared, __stream>>>(__VA_ARGS__)

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

static inline cudaError_t hipMallocArray(cudaArray_t *__array,
                                         const cudaChannelFormatDesc *__desc,
                                         size_t __width,
                                         size_t __height __TT_DEFAULT(0),
                                         unsigned __flags __TT_DEFAULT(0)) {
  return cudaMallocArray(__array, __desc, __width, __height, __flags);
}
static inline cudaError_t hipMalloc3DArray(cudaArray_t *__array,
                                           const cudaChannelFormatDesc *__desc,
                                           cudaExtent __extent,
                                           unsigned __flags __TT_DEFAULT(0)) {
  return cudaMalloc3DArray(__array, __desc, __extent, __flags);
}
static inline cudaError_t hipMallocMipmappedArray(
    cudaMipmappedArray_t *__array, const cudaChannelFormatDesc *__desc,
    cudaExtent __extent, unsigned __levels, unsigned __flags __TT_DEFAULT(0)) {
  return cudaMallocMipmappedArray(__array, __desc, __extent, __levels, __flags);
}
static inline cudaError_t
hipCreateTextureObject(cudaTextureObject_t *__tex, const cudaResourceDesc *__of,
                       const cudaTextureDesc *__sampler,
                       const cudaResourceViewDesc *__view) {
  return cudaCreateTextureObject(__tex, __of, __sampler, __view);
}
static inline cudaError_t hipCreateSurfaceObject(cudaSurfaceObject_t *__surf,
                                                 const cudaResourceDesc *__of) {
  return cudaCreateSurfaceObject(__surf, __of);
}

#ifdef __cplusplus
// The reference and the descriptor come by address or by reference.
template <class _Ref, class... _Rest>
cudaError_t hipBindTexture(size_t *__offset, const _Ref &__tex, const void *__p,
                           const _Rest &...__rest) {
  return cudaBindTexture(__offset, __tex, __p, __rest...);
}
template <class _Ref, class... _Rest>
cudaError_t hipBindTexture2D(size_t *__offset, const _Ref &__tex,
                             const void *__p, const _Rest &...__rest) {
  return cudaBindTexture2D(__offset, __tex, __p, __rest...);
}
template <class _Ref, class... _Rest>
cudaError_t hipBindTextureToArray(const _Ref &__tex, cudaArray_const_t __array,
                                  const _Rest &...__rest) {
  return cudaBindTextureToArray(__tex, __array, __rest...);
}
#endif
