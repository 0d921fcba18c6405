// The runtime API, with the C++ overloads that end in its C functions.
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__

#include "cuda_runtime_api.h"
#include "vector_functions.h"

__TT_MAKE(cudaExtent, (size_t __w, size_t __h, size_t __d), __w, __h, __d)
__TT_MAKE(cudaPos, (size_t __x, size_t __y, size_t __z), __x, __y, __z)
__TT_MAKE(cudaPitchedPtr, (void *__p, size_t __pitch, size_t __x, size_t __y),
          __p, __pitch, __x, __y)

#ifdef __cplusplus
extern "C++" {

template <class _Tp> struct __tt_channels {
  enum { __count = 0, __bits = 0, __kind = cudaChannelFormatKindNone };
};
#define __TT_CHANNELS(_Texel, _Tp, _Count)                                     \
  template <> struct __tt_channels<_Texel> {                                   \
    enum {                                                                     \
      __count = _Count,                                                        \
      __bits = 8 * sizeof(_Tp),                                                \
      __kind = __is_floating_point(_Tp) ? cudaChannelFormatKindFloat           \
               : __is_signed(_Tp)       ? cudaChannelFormatKindSigned          \
                                        : cudaChannelFormatKindUnsigned        \
    };                                                                         \
  };
#define __TT_TEXELS(_Name, _Tp)                                                \
  __TT_CHANNELS(_Tp, _Tp, 1)                                                   \
  __TT_CHANNELS(_Name##1, _Tp, 1)                                              \
  __TT_CHANNELS(_Name##2, _Tp, 2)                                              \
  __TT_CHANNELS(_Name##4, _Tp, 4)
__TT_CHANNELS(char, char, 1)
__TT_TEXELS(char, signed char)
__TT_TEXELS(uchar, unsigned char)
__TT_TEXELS(short, short)
__TT_TEXELS(ushort, unsigned short)
__TT_TEXELS(int, int)
__TT_TEXELS(uint, unsigned)
__TT_TEXELS(float, float)

template <class _Tp> inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  typedef __tt_channels<_Tp> _Ch;
  return cudaCreateChannelDesc(_Ch::__bits, (_Ch::__count > 1) * _Ch::__bits,
                               (_Ch::__count > 2) * _Ch::__bits,
                               (_Ch::__count > 3) * _Ch::__bits,
                               (cudaChannelFormatKind)_Ch::__kind);
}
#define __TT_KIND(_Kind, ...)                                                  \
  case cudaChannelFormatKind##_Kind:                                           \
    return cudaCreateChannelDesc(__VA_ARGS__, __kind);
#define __TT_NORMALIZED(_Kind, _Bits)                                          \
  __TT_KIND(_Kind##_Bits##X1, _Bits, 0, 0, 0)                                  \
  __TT_KIND(_Kind##_Bits##X2, _Bits, _Bits, 0, 0)                              \
  __TT_KIND(_Kind##_Bits##X4, _Bits, _Bits, _Bits, _Bits)
#define __TT_COLOUR_BLOCKS(_Number)                                            \
  __TT_KIND(UnsignedBlockCompressed##_Number, 8, 8, 8, 8)                      \
  __TT_KIND(UnsignedBlockCompressed##_Number##SRGB, 8, 8, 8, 8)
#define __TT_SIGNED_OR_NOT(_Sign)                                              \
  __TT_NORMALIZED(_Sign##Normalized, 8)                                        \
  __TT_NORMALIZED(_Sign##Normalized, 16)                                       \
  __TT_KIND(_Sign##BlockCompressed4, 8, 0, 0, 0)                               \
  __TT_KIND(_Sign##BlockCompressed5, 8, 8, 0, 0)                               \
  __TT_KIND(_Sign##BlockCompressed6H, 16, 16, 16, 0)
template <cudaChannelFormatKind __kind>
inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  switch (__kind) {
    __TT_SIGNED_OR_NOT(Signed)
    __TT_SIGNED_OR_NOT(Unsigned)
    __TT_COLOUR_BLOCKS(1)
    __TT_COLOUR_BLOCKS(2)
    __TT_COLOUR_BLOCKS(3)
    __TT_COLOUR_BLOCKS(7)
    __TT_KIND(NV12, 8, 8, 8, 0)
    __TT_KIND(UnsignedNormalized1010102, 10, 10, 10, 2)
  default:
    return cudaCreateChannelDesc(0, 0, 0, 0, cudaChannelFormatKindNone);
  }
}
inline cudaChannelFormatDesc cudaCreateChannelDescNV12() {
  return cudaCreateChannelDesc(8, 8, 8, 0, cudaChannelFormatKindNV12);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf() {
  return cudaCreateChannelDesc(16, 0, 0, 0, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf1() {
  return cudaCreateChannelDescHalf();
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() {
  return cudaCreateChannelDesc(16, 16, 0, 0, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() {
  return cudaCreateChannelDesc(16, 16, 16, 16, cudaChannelFormatKindFloat);
}

inline cudaError_t cudaEventCreate(cudaEvent_t *__event, unsigned __flags) {
  return cudaEventCreateWithFlags(__event, __flags);
}

template <class _Tp> cudaError_t cudaMalloc(_Tp **__p, size_t __size) {
  return ::cudaMalloc((void **)__p, __size);
}
template <class _Tp>
cudaError_t cudaMallocAsync(_Tp **__p, size_t __size, cudaStream_t __stream) {
  return ::cudaMallocAsync((void **)__p, __size, __stream);
}
template <class _Tp>
cudaError_t cudaMallocAsync(_Tp **__p, size_t __size, cudaMemPool_t __pool,
                            cudaStream_t __stream) {
  return ::cudaMallocFromPoolAsync((void **)__p, __size, __pool, __stream);
}
template <class _Tp>
cudaError_t cudaMallocFromPoolAsync(_Tp **__p, size_t __size,
                                    cudaMemPool_t __pool,
                                    cudaStream_t __stream) {
  return ::cudaMallocFromPoolAsync((void **)__p, __size, __pool, __stream);
}
template <class _Tp>
cudaError_t cudaMallocManaged(_Tp **__p, size_t __size,
                              unsigned __flags = cudaMemAttachGlobal) {
  return ::cudaMallocManaged((void **)__p, __size, __flags);
}
template <class _Tp>
cudaError_t cudaMallocPitch(_Tp **__p, size_t *__pitch, size_t __width,
                            size_t __height) {
  return ::cudaMallocPitch((void **)__p, __pitch, __width, __height);
}
template <class _Tp>
cudaError_t cudaMallocHost(_Tp **__p, size_t __size, unsigned __flags = 0) {
  return ::cudaHostAlloc((void **)__p, __size, __flags);
}
template <class _Tp>
cudaError_t cudaHostAlloc(_Tp **__p, size_t __size, unsigned __flags) {
  return ::cudaHostAlloc((void **)__p, __size, __flags);
}
template <class _Tp>
cudaError_t cudaHostGetDevicePointer(_Tp **__p, void *__host,
                                     unsigned __flags) {
  return ::cudaHostGetDevicePointer((void **)__p, __host, __flags);
}

#include "../parts/symbols.h"

template <class _Tp>
cudaError_t cudaLaunchKernel(_Tp *__kernel, dim3 __grid, dim3 __block,
                             void **__arguments, size_t __shared = 0,
                             cudaStream_t __stream = 0) {
  return ::cudaLaunchKernel((const void *)__kernel, __grid, __block,
                            __arguments, __shared, __stream);
}
template <class... _Params>
cudaError_t __tt_launch_converted(const cudaLaunchConfig_t *__config,
                                  const void *__kernel, _Params... __values) {
  void *__addresses[] = {(void *)&__values..., 0};
  return ::cudaLaunchKernelExC(__config, __kernel, __addresses);
}
template <class... _Params, class... _Args>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *__config,
                               void (*__kernel)(_Params...),
                               _Args &&...__args) {
  return __tt_launch_converted<_Params...>(__config, (const void *)__kernel,
                                           __args...);
}
template <class _Tp>
cudaError_t cudaLaunchCooperativeKernel(_Tp *__kernel, dim3 __grid,
                                        dim3 __block, void **__arguments,
                                        size_t __shared = 0,
                                        cudaStream_t __stream = 0) {
  return ::cudaLaunchCooperativeKernel((const void *)__kernel, __grid, __block,
                                       __arguments, __shared, __stream);
}
template <class _Tp>
cudaError_t
cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *__blocks, _Tp __kernel,
                                              int __threads, size_t __shared) {
  return ::cudaOccupancyMaxActiveBlocksPerMultiprocessor(
      __blocks, (const void *)__kernel, __threads, __shared);
}

template <class _Tp>
cudaError_t cudaOccupancyMaxPotentialBlockSize(int *, int *, _Tp, size_t = 0,
                                               int = 0);

// The forms that CUDA 13 gives these.
__TT_YIELDING cudaError_t cudaGraphInstantiate(cudaGraphExec_t *__runnable,
                                               cudaGraph_t __graph,
                                               unsigned long long __flags) {
  return ::cudaGraphInstantiateWithFlags(__runnable, __graph, __flags);
}
inline cudaError_t cudaMemAdvise(const void *__p, size_t __size,
                                 cudaMemoryAdvise __advice,
                                 cudaMemLocation __where) {
  return ::cudaMemAdvise(__p, __size, __advice, __where.id);
}
inline cudaError_t cudaMemPrefetchAsync(const void *__p, size_t __size,
                                        cudaMemLocation __where, unsigned,
                                        cudaStream_t __stream = 0) {
  return ::cudaMemPrefetchAsync(__p, __size, __where.id, __stream);
}

} // extern "C++"
#endif

#endif
