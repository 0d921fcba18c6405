// The C forms of bind, unbind, offset and lookup.
#ifndef TEXTURE_REFERENCES_BIND_H
#define TEXTURE_REFERENCES_BIND_H

#include "LastError.h"
#include "Sampler.h"

#include <limits.h> // NOLINT(modernize-deprecated-headers): not <climits>'s std.

namespace ttidy {
namespace references {

inline cudaError_t unbind(Binding &State) {
  State.IsBound = false;
  return driver().TexRefSetAddress(nullptr, State.Texture, 0, 0);
}

/// What all binds share. Attach(Binding, Texel) hands the memory to the driver.
template <class Action>
cudaError_t bindTexture(const textureReference *Texture,
                        const cudaChannelFormatDesc *Format, Action Attach) {
  return recorded(forEachBinding(
      Kind::Texture, Texture, [&](const Reference &Ref, Binding &State) {
        if (!Format)
          return cudaErrorInvalidChannelDescriptor;
        Texel Element = {};
        TTIDY_TRY(describeTexel(*Format, Element));
        State.IsBound = false;
        State.Format = *Format;
        State.Offset = 0;
        TTIDY_TRY(driver().TexRefSetFormat(State.Texture, Element.Format,
                                           Element.Channels));
        TTIDY_TRY(applySampler(Ref, State));
        TTIDY_TRY(Attach(State, Element));
        State.IsBound = true;
        return cudaSuccess;
      }));
}

inline cudaError_t deviceAttribute(cudaDeviceAttr Attribute, size_t &Value) {
  int Device = 0;
  int Answer = 0;
  TTIDY_TRY(cudaGetDevice(&Device));
  TTIDY_TRY(cudaDeviceGetAttribute(&Answer, Attribute, Device));
  Value = static_cast<size_t>(Answer);
  return cudaSuccess;
}

inline cudaError_t misalignment(CUdeviceptr Address, size_t &Offset) {
  size_t Alignment = 0;
  TTIDY_TRY(deviceAttribute(cudaDevAttrTextureAlignment, Alignment));
  Offset = static_cast<size_t>(Address % Alignment);
  return cudaSuccess;
}

/// What an omitted size stands for: the rest of the allocation, as far as a
/// texture reaches.
inline cudaError_t defaultSize(CUdeviceptr Address, size_t Offset,
                               const Texel &Element, size_t &Bytes) {
  size_t MaxTexels = 0;
  TTIDY_TRY(deviceAttribute(cudaDevAttrMaxTexture1DLinearWidth, MaxTexels));
  Bytes = MaxTexels * Element.Bytes - Offset;
  CUdeviceptr Base = 0;
  size_t Allocated = 0;
  if (driver().MemGetAddressRange(&Base, &Allocated, Address) == cudaSuccess &&
      Base + Allocated - Address < Bytes)
    Bytes = static_cast<size_t>(Base + Allocated - Address);
  return cudaSuccess;
}

template <class T>
cudaError_t lookUp(Kind Is, const T **Found, const void *Symbol) {
  return recorded(
      forEachBinding(Is, Symbol, [&](const Reference &, const Binding &) {
        if (!Found)
          return cudaErrorInvalidValue;
        *Found = static_cast<const T *>(Symbol);
        return cudaSuccess;
      }));
}

} // namespace references
} // namespace ttidy

inline cudaError_t cudaBindTexture(size_t *Offset,
                                   const textureReference *Texture,
                                   const void *Memory,
                                   const cudaChannelFormatDesc *Format,
                                   size_t Bytes = UINT_MAX) {
  namespace refs = ttidy::references;
  const auto Address = reinterpret_cast<CUdeviceptr>(Memory);
  return refs::bindTexture(
      Texture, Format, [&](refs::Binding &State, const refs::Texel &Element) {
        TTIDY_TRY(refs::misalignment(Address, State.Offset));
        size_t Size = Bytes;
        if (Bytes == UINT_MAX)
          TTIDY_TRY(refs::defaultSize(Address, State.Offset, Element, Size));
        TTIDY_TRY(refs::driver().TexRefSetAddress(Offset, State.Texture,
                                                  Address, Size));
        return State.Offset && !Offset ? cudaErrorInvalidValue : cudaSuccess;
      });
}

inline cudaError_t
cudaBindTexture2D(size_t *Offset, const textureReference *Texture,
                  const void *Memory, const cudaChannelFormatDesc *Format,
                  size_t Width, size_t Height, size_t Pitch) {
  namespace refs = ttidy::references;
  const auto Address = reinterpret_cast<CUdeviceptr>(Memory);
  return refs::bindTexture(
      Texture, Format, [&](refs::Binding &State, const refs::Texel &Element) {
        TTIDY_TRY(refs::misalignment(Address, State.Offset));
        // The driver takes aligned rows only, so they grow to the left. If the
        // caller can't be told of that, the driver gets the address and refuses
        // it.
        const size_t Shift = Offset ? State.Offset : 0;
        if (Offset)
          *Offset = Shift;
        const CUDA_ARRAY_DESCRIPTOR Rows = {
            Width + Shift / Element.Bytes, Height, Element.Format,
            static_cast<unsigned>(Element.Channels)};
        return refs::driver().TexRefSetAddress2D(State.Texture, &Rows,
                                                 Address - Shift, Pitch);
      });
}

inline cudaError_t cudaBindTextureToArray(const textureReference *Texture,
                                          cudaArray_const_t Array,
                                          const cudaChannelFormatDesc *Format) {
  namespace refs = ttidy::references;
  return refs::bindTexture(
      Texture, Format, [&](const refs::Binding &State, const refs::Texel &) {
        return refs::driver().TexRefSetArray(
            State.Texture,
            reinterpret_cast<CUarray>(const_cast<cudaArray_t>(Array)),
            CU_TRSA_OVERRIDE_FORMAT);
      });
}

inline cudaError_t
cudaBindTextureToMipmappedArray(const textureReference *Texture,
                                cudaMipmappedArray_const_t Array,
                                const cudaChannelFormatDesc *Format) {
  namespace refs = ttidy::references;
  return refs::bindTexture(
      Texture, Format, [&](const refs::Binding &State, const refs::Texel &) {
        return refs::driver().TexRefSetMipmappedArray(
            State.Texture,
            reinterpret_cast<CUmipmappedArray>(
                const_cast<cudaMipmappedArray_t>(Array)),
            CU_TRSA_OVERRIDE_FORMAT);
      });
}

inline cudaError_t cudaBindSurfaceToArray(const surfaceReference *Surface,
                                          cudaArray_const_t Array,
                                          const cudaChannelFormatDesc *) {
  namespace refs = ttidy::references;
  return refs::recorded(refs::forEachBinding(
      refs::Kind::Surface, Surface,
      [&](const refs::Reference &, const refs::Binding &State) {
        if (!State.Surface)
          return cudaSuccess;
        return refs::driver().SurfRefSetArray(
            State.Surface,
            reinterpret_cast<CUarray>(const_cast<cudaArray_t>(Array)), 0);
      }));
}

inline cudaError_t cudaUnbindTexture(const textureReference *Texture) {
  namespace refs = ttidy::references;
  return refs::recorded(
      refs::forEachBinding(refs::Kind::Texture, Texture,
                           [](const refs::Reference &, refs::Binding &State) {
                             return refs::unbind(State);
                           }));
}

inline cudaError_t
cudaGetTextureAlignmentOffset(size_t *Offset, const textureReference *Texture) {
  namespace refs = ttidy::references;
  return refs::recorded(refs::forEachBinding(
      refs::Kind::Texture, Texture,
      [&](const refs::Reference &, const refs::Binding &State) {
        if (!State.IsBound)
          return cudaErrorInvalidTextureBinding;
        if (!Offset)
          return cudaErrorInvalidValue;
        *Offset = State.Offset;
        return cudaSuccess;
      }));
}

inline cudaError_t cudaGetTextureReference(const textureReference **Texture,
                                           const void *Symbol) {
  return ttidy::references::lookUp(ttidy::references::Kind::Texture, Texture,
                                   Symbol);
}

inline cudaError_t cudaGetSurfaceReference(const surfaceReference **Surface,
                                           const void *Symbol) {
  return ttidy::references::lookUp(ttidy::references::Kind::Surface, Surface,
                                   Symbol);
}

#endif // TEXTURE_REFERENCES_BIND_H
