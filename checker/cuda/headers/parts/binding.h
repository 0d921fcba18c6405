// What the checker reads in place of a project's texture_binding.h. A binding
// is a reference, and its object stands for what that is bound to and for its
// fields, as of the call. __TT_BINDING_EDITION tells which header it replaces.
#pragma once
#pragma clang system_header

extern "C++" {
#include <cuda_runtime.h>

#include "texels.h"

template <class _Tp, int _Dim = 1,
          cudaTextureReadMode _Mode = cudaReadModeElementType>
struct TypedTexture {
  typedef typename __tt_texel<_Tp, _Mode>::__type Result;
  TypedTexture() = default;
  TypedTexture(cudaTextureObject_t __from) : object(__from) {}
  cudaTextureObject_t object;
};

template <class _Tp, int _Dim = 1> struct TypedSurface {
  TypedSurface() = default;
  TypedSurface(cudaSurfaceObject_t __from) : object(__from) {}
  operator cudaSurfaceObject_t() const { return object; }
  cudaSurfaceObject_t object;
};

#ifdef __CUDACC__
// In a namespace, so that the models of the fetches don't stand for these.
#define __TT_TYPED_FETCH(_Name, ...)                                           \
  namespace __tt_typed {                                                       \
  template <class _Tp, int _Dim, cudaTextureReadMode _Mode, class... _Place>   \
  __VA_ARGS__ _Name(TypedTexture<_Tp, _Dim, _Mode> __from, _Place... __at) {   \
    return ::_Name<__VA_ARGS__>(__from.object, __at...);                       \
  }                                                                            \
  }                                                                            \
  using __tt_typed::_Name;
#define __TT_RESULT typename __tt_texel<_Tp, _Mode>::__type
#define __TT_TYPED_FETCHES(_Name)                                              \
  __TT_TYPED_FETCH(_Name, __TT_RESULT)                                         \
  __TT_TYPED_FETCH(_Name##Lod, __TT_RESULT)                                    \
  __TT_TYPED_FETCH(_Name##Grad, __TT_RESULT)
__TT_TYPED_FETCH(tex1Dfetch, __TT_RESULT)
__TT_TYPED_FETCH(tex2Dgather, decltype(__tt_gathered(__TT_RESULT())))
__TT_TYPED_FETCHES(tex1D)
__TT_TYPED_FETCHES(tex2D)
__TT_TYPED_FETCHES(tex3D)
__TT_TYPED_FETCHES(tex1DLayered)
__TT_TYPED_FETCHES(tex2DLayered)
__TT_TYPED_FETCHES(texCubemap)
__TT_TYPED_FETCHES(texCubemapLayered)

// Only the forms with a size are new to a typed surface, which converts.
#define __TT_SIZED_ACCESS(_Name, ...)                                          \
  template <class _Tp>                                                         \
  void _Name##read(_Tp *, cudaSurfaceObject_t, __VA_ARGS__, int,               \
                   __TT_BOUNDARY);                                             \
  template <class _Tp>                                                         \
  void _Name##write(_Tp, cudaSurfaceObject_t, __VA_ARGS__, int,                \
                    __TT_BOUNDARY);
#define __TT_BOUNDARY cudaSurfaceBoundaryMode = cudaBoundaryModeTrap
__TT_SIZED_ACCESS(surf1D, int)
__TT_SIZED_ACCESS(surf2D, int, int)
__TT_SIZED_ACCESS(surf3D, int, int, int)
__TT_SIZED_ACCESS(surf1DLayered, int, int)
__TT_SIZED_ACCESS(surf2DLayered, int, int, int)
__TT_SIZED_ACCESS(surfCubemap, int, int, int)
__TT_SIZED_ACCESS(surfCubemapLayered, int, int, int)
#endif

extern "C" {
unsigned long long __tt_lend(const void *__binding) noexcept;
void __tt_send(cudaStream_t, int __edition, const void *__binding,
               const void *__constant) noexcept;
void __tt_list_binding(const void *__binding, const void *__constant) noexcept;
void __tt_send_listed(cudaStream_t, int __edition) noexcept;
}

// A launch is a use that isn't `const`, as a fetch from a reference is.
#define __TT_HANDLE_METHODS                                                    \
  unsigned long long object() { return __tt_lend(this); }                      \
  unsigned long long object() const { return __tt_lend(this); }                \
  cudaStream_t send(const void *__to, cudaStream_t __stream = 0) const {       \
    __tt_send(__stream, __TT_BINDING_EDITION, this, __to);                     \
    return __stream;                                                           \
  }

inline cudaStream_t sendTextureBindings(cudaStream_t __stream = 0) {
  __tt_send_listed(__stream, __TT_BINDING_EDITION);
  return __stream;
}

struct TextureBindingBase : textureReference {
  typedef const cudaChannelFormatDesc &_Format;
  __TT_HANDLE_METHODS

  cudaError_t bind(size_t *__offset, const void *__p, _Format __desc,
                   size_t __size = UINT_MAX) const {
    return ::cudaBindTexture(__offset, this, __p, &__desc, __size);
  }
  cudaError_t bind(size_t *__offset, const void *__p,
                   size_t __size = UINT_MAX) const {
    return ::cudaBindTexture(__offset, this, __p, &channelDesc, __size);
  }
  cudaError_t bind2D(size_t *__offset, const void *__p, _Format __desc,
                     size_t __width, size_t __height, size_t __pitch) const {
    return ::cudaBindTexture2D(__offset, this, __p, &__desc, __width, __height,
                               __pitch);
  }
  cudaError_t bind2D(size_t *__offset, const void *__p, size_t __width,
                     size_t __height, size_t __pitch) const {
    return ::cudaBindTexture2D(__offset, this, __p, &channelDesc, __width,
                               __height, __pitch);
  }
  cudaError_t bindArray(cudaArray_const_t __array, _Format __desc) const {
    return ::cudaBindTextureToArray(this, __array, &__desc);
  }
  cudaError_t bindArray(cudaArray_const_t __array) const {
    cudaChannelFormatDesc __desc;
    cudaGetChannelDesc(&__desc, __array);
    return ::cudaBindTextureToArray(this, __array, &__desc);
  }
  cudaError_t bindMipmap(cudaMipmappedArray_const_t __array,
                         _Format __desc) const {
    return ::cudaBindTextureToMipmappedArray(this, __array, &__desc);
  }
  cudaError_t bindMipmap(cudaMipmappedArray_const_t __array) const {
    return ::cudaBindTextureToMipmappedArray(this, __array, &channelDesc);
  }
  cudaError_t unbind() const { return ::cudaUnbindTexture(this); }
  cudaError_t alignmentOffset(size_t *__offset) const {
    return ::cudaGetTextureAlignmentOffset(__offset, this);
  }
  cudaError_t lookUp(const TextureBindingBase **__found) const {
    *__found = this;
    return cudaSuccess;
  }
};

template <class _Tp, int _Dim = 1,
          cudaTextureReadMode _Mode = cudaReadModeElementType>
struct TextureBinding : TextureBindingBase {
  typedef TypedTexture<_Tp, _Dim, _Mode> Handle;

  TextureBinding(int __normalized = 0,
                 cudaTextureFilterMode __filter = cudaFilterModePoint,
                 cudaTextureAddressMode __address = cudaAddressModeClamp)
      : TextureBinding(__normalized, __filter, __address,
                       cudaCreateChannelDesc<_Tp>()) {}
  TextureBinding(int __normalized, cudaTextureFilterMode __filter,
                 cudaTextureAddressMode __address,
                 cudaChannelFormatDesc __desc) {
    normalized = __normalized;
    filterMode = __filter;
    addressMode[0] = __address;
    addressMode[1] = __address;
    addressMode[2] = __address;
    channelDesc = __desc;
    sRGB = 0;
  }
  template <class... _Settings>
  TextureBinding(const Handle *__constant, _Settings... __settings)
      : TextureBinding(__settings...) {
    __tt_list_binding(this, __constant);
  }
};

struct SurfaceBindingBase : surfaceReference {
  __TT_HANDLE_METHODS

  cudaError_t bindArray(cudaArray_const_t __array,
                        const cudaChannelFormatDesc &__desc) const {
    return ::cudaBindSurfaceToArray(this, __array, &__desc);
  }
  cudaError_t bindArray(cudaArray_const_t __array) const {
    return ::cudaBindSurfaceToArray(this, __array, &channelDesc);
  }
  cudaError_t lookUp(const SurfaceBindingBase **__found) const {
    *__found = this;
    return cudaSuccess;
  }
};

template <class _Tp, int _Dim = 1> struct SurfaceBinding : SurfaceBindingBase {
  typedef TypedSurface<_Tp, _Dim> Handle;

  SurfaceBinding() { channelDesc = cudaCreateChannelDesc<_Tp>(); }
  SurfaceBinding(cudaChannelFormatDesc __desc) { channelDesc = __desc; }
  template <class... _Settings>
  SurfaceBinding(const Handle *__constant, _Settings... __settings)
      : SurfaceBinding(__settings...) {
    __tt_list_binding(this, __constant);
  }
};
}
