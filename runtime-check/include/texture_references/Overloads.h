// The C++ forms of bind, unbind and offset. Without a descriptor, linear memory
// gets the reference's and an array keeps its own.
#ifndef TEXTURE_REFERENCES_OVERLOADS_H
#define TEXTURE_REFERENCES_OVERLOADS_H

#include "Bind.h"

template <class T, int Shape, cudaTextureReadMode Mode>
static inline cudaError_t
cudaBindTexture(size_t *Offset, const texture<T, Shape, Mode> &Texture,
                const void *Memory, const cudaChannelFormatDesc &Format,
                size_t Bytes = UINT_MAX) {
  return cudaBindTexture(Offset, &Texture, Memory, &Format, Bytes);
}

template <class T, int Shape, cudaTextureReadMode Mode>
static inline cudaError_t
cudaBindTexture(size_t *Offset, const texture<T, Shape, Mode> &Texture,
                const void *Memory, size_t Bytes = UINT_MAX) {
  return cudaBindTexture(Offset, &Texture, Memory, &Texture.channelDesc, Bytes);
}

template <class T, int Shape, cudaTextureReadMode Mode>
static inline cudaError_t
cudaBindTexture2D(size_t *Offset, const texture<T, Shape, Mode> &Texture,
                  const void *Memory, const cudaChannelFormatDesc &Format,
                  size_t Width, size_t Height, size_t Pitch) {
  return cudaBindTexture2D(Offset, &Texture, Memory, &Format, Width, Height,
                           Pitch);
}

template <class T, int Shape, cudaTextureReadMode Mode>
static inline cudaError_t
cudaBindTexture2D(size_t *Offset, const texture<T, Shape, Mode> &Texture,
                  const void *Memory, size_t Width, size_t Height,
                  size_t Pitch) {
  return cudaBindTexture2D(Offset, &Texture, Memory, &Texture.channelDesc,
                           Width, Height, Pitch);
}

template <class T, int Shape, cudaTextureReadMode Mode>
static inline cudaError_t
cudaBindTextureToArray(const texture<T, Shape, Mode> &Texture,
                       cudaArray_const_t Array,
                       const cudaChannelFormatDesc &Format) {
  return cudaBindTextureToArray(&Texture, Array, &Format);
}

template <class T, int Shape, cudaTextureReadMode Mode>
static inline cudaError_t
cudaBindTextureToArray(const texture<T, Shape, Mode> &Texture,
                       cudaArray_const_t Array) {
  cudaChannelFormatDesc Format;
  TTIDY_TRY(cudaGetChannelDesc(&Format, Array));
  return cudaBindTextureToArray(&Texture, Array, &Format);
}

template <class T, int Shape, cudaTextureReadMode Mode>
static inline cudaError_t
cudaBindTextureToMipmappedArray(const texture<T, Shape, Mode> &Texture,
                                cudaMipmappedArray_const_t Array,
                                const cudaChannelFormatDesc &Format) {
  return cudaBindTextureToMipmappedArray(&Texture, Array, &Format);
}

template <class T, int Shape, cudaTextureReadMode Mode>
static inline cudaError_t
cudaBindTextureToMipmappedArray(const texture<T, Shape, Mode> &Texture,
                                cudaMipmappedArray_const_t Array) {
  cudaArray_t Finest;
  TTIDY_TRY(cudaGetMipmappedArrayLevel(&Finest, Array, 0));
  cudaChannelFormatDesc Format;
  TTIDY_TRY(cudaGetChannelDesc(&Format, Finest));
  return cudaBindTextureToMipmappedArray(&Texture, Array, &Format);
}

template <class T, int Shape, cudaTextureReadMode Mode>
static inline cudaError_t
cudaUnbindTexture(const texture<T, Shape, Mode> &Texture) {
  return cudaUnbindTexture(&Texture);
}

template <class T, int Shape, cudaTextureReadMode Mode>
static inline cudaError_t
cudaGetTextureAlignmentOffset(size_t *Offset,
                              const texture<T, Shape, Mode> &Texture) {
  return cudaGetTextureAlignmentOffset(Offset, &Texture);
}

template <class T, int Shape>
static inline cudaError_t
cudaBindSurfaceToArray(const surface<T, Shape> &Surface,
                       cudaArray_const_t Array,
                       const cudaChannelFormatDesc &Format) {
  return cudaBindSurfaceToArray(&Surface, Array, &Format);
}

template <class T, int Shape>
static inline cudaError_t
cudaBindSurfaceToArray(const surface<T, Shape> &Surface,
                       cudaArray_const_t Array) {
  cudaChannelFormatDesc Format;
  TTIDY_TRY(cudaGetChannelDesc(&Format, Array));
  return cudaBindSurfaceToArray(&Surface, Array, &Format);
}

#endif // TEXTURE_REFERENCES_OVERLOADS_H
