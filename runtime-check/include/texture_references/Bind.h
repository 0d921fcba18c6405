// The C forms of bind, unbind, offset and lookup.
#ifndef TEXTURE_REFERENCES_BIND_H
#define TEXTURE_REFERENCES_BIND_H

#include "Attach.h"

static inline cudaError_t cudaBindTexture(size_t *Offset,
                                          const textureReference *Texture,
                                          const void *Memory,
                                          const cudaChannelFormatDesc *Format,
                                          size_t Bytes = UINT_MAX) {
  namespace refs = ttidy::references;
  return refs::bindTexture(Texture, Format, [&](refs::Binding &State) {
    return refs::attachLinear(State, Offset,
                              reinterpret_cast<CUdeviceptr>(Memory), Bytes);
  });
}

static inline cudaError_t
cudaBindTexture2D(size_t *Offset, const textureReference *Texture,
                  const void *Memory, const cudaChannelFormatDesc *Format,
                  size_t Width, size_t Height, size_t Pitch) {
  namespace refs = ttidy::references;
  return refs::bindTexture(Texture, Format, [&](refs::Binding &State) {
    return refs::attachPitched(State, Offset,
                               reinterpret_cast<CUdeviceptr>(Memory), Width,
                               Height, Pitch);
  });
}

static inline cudaError_t
cudaBindTextureToArray(const textureReference *Texture, cudaArray_const_t Array,
                       const cudaChannelFormatDesc *Format) {
  namespace refs = ttidy::references;
  return refs::bindTexture(Texture, Format, [&](refs::Binding &State) {
    return refs::attachArray(State, Array);
  });
}

static inline cudaError_t
cudaBindTextureToMipmappedArray(const textureReference *Texture,
                                cudaMipmappedArray_const_t Array,
                                const cudaChannelFormatDesc *Format) {
  namespace refs = ttidy::references;
  return refs::bindTexture(Texture, Format, [&](refs::Binding &State) {
    return refs::attachMipmap(State, Array);
  });
}

static inline cudaError_t
cudaBindSurfaceToArray(const surfaceReference *Surface, cudaArray_const_t Array,
                       const cudaChannelFormatDesc *) {
  namespace refs = ttidy::references;
  return refs::recorded(refs::forEachBinding(
      refs::Kind::Surface, Surface,
      [&](const refs::Reference &, const refs::Binding &State) {
        return refs::attachSurface(State, Array);
      }));
}

static inline cudaError_t cudaUnbindTexture(const textureReference *Texture) {
  namespace refs = ttidy::references;
  return refs::recorded(
      refs::forEachBinding(refs::Kind::Texture, Texture,
                           [](const refs::Reference &, refs::Binding &State) {
                             return refs::unbind(State);
                           }));
}

static inline cudaError_t
cudaGetTextureAlignmentOffset(size_t *Offset, const textureReference *Texture) {
  namespace refs = ttidy::references;
  return refs::recorded(refs::forEachBinding(
      refs::Kind::Texture, Texture,
      [&](const refs::Reference &, const refs::Binding &State) {
        if (!Offset)
          return cudaErrorInvalidValue;
        if (!State.IsBound || State.IsArray)
          return cudaErrorInvalidTextureBinding;
        *Offset = State.Offset;
        return cudaSuccess;
      }));
}

static inline cudaError_t
cudaGetTextureReference(const textureReference **Texture, const void *Symbol) {
  return ttidy::references::lookUp(ttidy::references::Kind::Texture, Texture,
                                   Symbol);
}

static inline cudaError_t
cudaGetSurfaceReference(const surfaceReference **Surface, const void *Symbol) {
  return ttidy::references::lookUp(ttidy::references::Kind::Surface, Surface,
                                   Symbol);
}

#endif // TEXTURE_REFERENCES_BIND_H
