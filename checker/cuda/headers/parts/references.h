// Texture and surface references and their C++ overloads. Removed in CUDA 12.
#pragma once

template <class _Tp, int _Dim = 1,
          cudaTextureReadMode _Mode = cudaReadModeElementType>
struct __attribute__((device_builtin_texture_type)) texture : textureReference {
  texture(int __normalized = 0,
          cudaTextureFilterMode __filter = cudaFilterModePoint,
          cudaTextureAddressMode __address = cudaAddressModeClamp)
      : texture(__normalized, __filter, __address,
                cudaCreateChannelDesc<_Tp>()) {}
  texture(int __normalized, cudaTextureFilterMode __filter,
          cudaTextureAddressMode __address, cudaChannelFormatDesc __desc) {
    normalized = __normalized;
    filterMode = __filter;
    addressMode[0] = __address;
    addressMode[1] = __address;
    addressMode[2] = __address;
    channelDesc = __desc;
    sRGB = 0;
  }
};

template <class _Tp, int _Dim = 1>
struct __attribute__((device_builtin_surface_type)) surface : surfaceReference {
  surface() { channelDesc = cudaCreateChannelDesc<_Tp>(); }
  surface(cudaChannelFormatDesc __desc) { channelDesc = __desc; }
};

#define __TT_ANY_TEXTURE                                                       \
  template <class _Tp, int _Dim, cudaTextureReadMode _Mode>
#define __TT_TEXTURE texture<_Tp, _Dim, _Mode>

__TT_ANY_TEXTURE cudaError_t
cudaBindTexture(size_t *__offset, const __TT_TEXTURE &__tex, const void *__p,
                const cudaChannelFormatDesc &__desc, size_t __size = UINT_MAX) {
  return ::cudaBindTexture(__offset, &__tex, __p, &__desc, __size);
}
__TT_ANY_TEXTURE cudaError_t cudaBindTexture(size_t *__offset,
                                             const __TT_TEXTURE &__tex,
                                             const void *__p,
                                             size_t __size = UINT_MAX) {
  return ::cudaBindTexture(__offset, &__tex, __p, &__tex.channelDesc, __size);
}
__TT_ANY_TEXTURE cudaError_t
cudaBindTexture2D(size_t *__offset, const __TT_TEXTURE &__tex, const void *__p,
                  const cudaChannelFormatDesc &__desc, size_t __width,
                  size_t __height, size_t __pitch) {
  return ::cudaBindTexture2D(__offset, &__tex, __p, &__desc, __width, __height,
                             __pitch);
}
__TT_ANY_TEXTURE cudaError_t cudaBindTexture2D(size_t *__offset,
                                               const __TT_TEXTURE &__tex,
                                               const void *__p, size_t __width,
                                               size_t __height,
                                               size_t __pitch) {
  return ::cudaBindTexture2D(__offset, &__tex, __p, &__tex.channelDesc, __width,
                             __height, __pitch);
}
__TT_ANY_TEXTURE cudaError_t
cudaBindTextureToArray(const __TT_TEXTURE &__tex, cudaArray_const_t __array,
                       const cudaChannelFormatDesc &__desc) {
  return ::cudaBindTextureToArray(&__tex, __array, &__desc);
}
__TT_ANY_TEXTURE cudaError_t cudaBindTextureToArray(const __TT_TEXTURE &__tex,
                                                    cudaArray_const_t __array) {
  cudaChannelFormatDesc __desc;
  cudaGetChannelDesc(&__desc, __array);
  return ::cudaBindTextureToArray(&__tex, __array, &__desc);
}
__TT_ANY_TEXTURE cudaError_t cudaBindTextureToMipmappedArray(
    const __TT_TEXTURE &__tex, cudaMipmappedArray_const_t __array,
    const cudaChannelFormatDesc &__desc) {
  return ::cudaBindTextureToMipmappedArray(&__tex, __array, &__desc);
}
__TT_ANY_TEXTURE cudaError_t cudaBindTextureToMipmappedArray(
    const __TT_TEXTURE &__tex, cudaMipmappedArray_const_t __array) {
  cudaArray_t __level;
  cudaGetMipmappedArrayLevel(&__level, __array, 0);
  cudaChannelFormatDesc __desc;
  cudaGetChannelDesc(&__desc, __level);
  return ::cudaBindTextureToMipmappedArray(&__tex, __array, &__desc);
}
__TT_ANY_TEXTURE cudaError_t cudaUnbindTexture(const __TT_TEXTURE &__tex) {
  return ::cudaUnbindTexture(&__tex);
}
__TT_ANY_TEXTURE cudaError_t
cudaGetTextureAlignmentOffset(size_t *__offset, const __TT_TEXTURE &__tex) {
  return ::cudaGetTextureAlignmentOffset(__offset, &__tex);
}

template <class _Tp, int _Dim>
cudaError_t cudaBindSurfaceToArray(const surface<_Tp, _Dim> &__surf,
                                   cudaArray_const_t __array,
                                   const cudaChannelFormatDesc &__desc) {
  return ::cudaBindSurfaceToArray(&__surf, __array, &__desc);
}
template <class _Tp, int _Dim>
cudaError_t cudaBindSurfaceToArray(const surface<_Tp, _Dim> &__surf,
                                   cudaArray_const_t __array) {
  cudaChannelFormatDesc __desc;
  cudaGetChannelDesc(&__desc, __array);
  return ::cudaBindSurfaceToArray(&__surf, __array, &__desc);
}
