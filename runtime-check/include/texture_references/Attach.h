// Checks a bind as CUDA 11 did, and hands its memory to the driver.
#ifndef TEXTURE_REFERENCES_ATTACH_H
#define TEXTURE_REFERENCES_ATTACH_H

#include "LastError.h"
#include "Sampler.h"

#include <limits.h> // NOLINT(modernize-deprecated-headers): not <climits>'s std.

TTIDY_BEGIN

inline cudaError_t unbind(Binding &State) {
  State.IsBound = false;
  return driver().TexRefSetAddress(nullptr, State.Texture, 0, 0);
}

/// Whether texels of the bound format may be fetched as the declared one. Half
/// floats have no type of their own, and are fetched as floats.
inline bool isFetchedAs(const Texel &Bound, const Texel &Declared) {
  const bool Widens = Bound.Format == CU_AD_FORMAT_HALF &&
                      Declared.Format == CU_AD_FORMAT_FLOAT;
  return Bound.Channels == Declared.Channels &&
         (Bound.Format == Declared.Format || Widens);
}

inline cudaError_t checkDeclaredFormat(const textureReference &Fields,
                                       const Texel &Element) {
  Texel Declared;
  TTIDY_TRY(describeTexel(Fields.channelDesc, Declared));
  return isFetchedAs(Element, Declared) ? cudaSuccess : cudaErrorInvalidValue;
}

inline cudaError_t setFormat(const Binding &State) {
  return driver().TexRefSetFormat(State.Texture, State.Element.Format,
                                  State.Element.Channels);
}

/// What all binds share. Attach(Binding) hands the memory to the driver. A bind
/// that is refused leaves the last one in place.
template <class Action>
cudaError_t bindTexture(const textureReference *Texture,
                        const cudaChannelFormatDesc *Format, Action Attach) {
  return recorded(forEachBinding(
      Kind::Texture, Texture, [&](const Reference &Ref, Binding &State) {
        if (!Format)
          return cudaErrorInvalidChannelDescriptor;
        Binding Wanted = State;
        Wanted.IsArray = false;
        if (cudaError_t Code = describeTexel(*Format, Wanted.Element)) {
          // The driver refuses five channels, so tools which watch it see a
          // refused format. It would accept none.
          driver().TexRefSetFormat(State.Texture, CU_AD_FORMAT_FLOAT, 5);
          return Code;
        }
        TTIDY_TRY(checkDeclaredFormat(Ref.fields(), Wanted.Element));
        TTIDY_TRY(setFormat(Wanted));
        if (cudaError_t Code = Attach(Wanted)) {
          State.IsBound = Wanted.IsBound;
          if (State.IsBound)
            setFormat(State);
          return Code;
        }
        State = Wanted;
        State.IsBound = true;
        // Fields that make no sense yet may be fixed before the launch.
        applySampler(Ref, State);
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

/// The bytes from Address to the end of its allocation. Fails for memory that
/// CUDA doesn't know, such as pageable host memory.
inline cudaError_t bytesLeft(CUdeviceptr Address, size_t &Bytes) {
  CUdeviceptr Base = 0;
  size_t Allocated = 0;
  TTIDY_TRY(driver().MemGetAddressRange(&Base, &Allocated, Address));
  Bytes = static_cast<size_t>(Base + Allocated - Address);
  return cudaSuccess;
}

// CUDA 11 cut a binding off at the end of its allocation and refused unknown
// memory, while the driver accepts both. Here the driver is first told what the
// program asked for, so that tools which watch it see the fault, and then
// corrected.

inline cudaError_t attachLinear(Binding &State, size_t *Offset,
                                CUdeviceptr Address, size_t Bytes) {
  TTIDY_TRY(misalignment(Address, State.Offset));
  auto SetAddress = [&](size_t Size) {
    return driver().TexRefSetAddress(Offset, State.Texture, Address, Size);
  };
  const bool IsSizeOmitted = Bytes == UINT_MAX;
  size_t Left = 0;
  if (cudaError_t Unknown = bytesLeft(Address, Left)) {
    if (Address &&
        SetAddress(IsSizeOmitted ? State.Element.Bytes : Bytes) == cudaSuccess)
      unbind(State);
    return Unknown;
  }
  if (Bytes > Left && !IsSizeOmitted)
    SetAddress(Bytes);
  return SetAddress(Bytes < Left ? Bytes : Left);
}

inline cudaError_t attachPitched(Binding &State, size_t *Offset,
                                 CUdeviceptr Address, size_t Width,
                                 size_t Height, size_t Pitch) {
  TTIDY_TRY(misalignment(Address, State.Offset));
  if (!Width || !Height)
    return cudaErrorInvalidValue;
  // The driver takes aligned rows only, so they move left, and keep their width
  // as in CUDA 11. If the caller can't be told, the driver refuses the address.
  const size_t Shift = Offset ? State.Offset : 0;
  const CUDA_ARRAY_DESCRIPTOR Rows = {
      Width, Height, State.Element.Format,
      static_cast<unsigned>(State.Element.Channels)};
  const cudaError_t Code =
      driver().TexRefSetAddress2D(State.Texture, &Rows, Address - Shift, Pitch);
  size_t Left = 0;
  if (cudaError_t Unknown = bytesLeft(Address, Left)) {
    if (Code == cudaSuccess)
      unbind(State);
    return Unknown;
  }
  if (Offset)
    *Offset = Shift;
  return Code;
}

/// An array is fetched in its own format only.
inline cudaError_t checkArrayFormat(cudaArray_const_t Array,
                                    const Texel &Element) {
  cudaChannelFormatDesc Format;
  TTIDY_TRY(cudaGetChannelDesc(&Format, Array));
  Texel Stored;
  TTIDY_TRY(describeTexel(Format, Stored));
  return Stored.Format == Element.Format && Stored.Channels == Element.Channels
             ? cudaSuccess
             : cudaErrorInvalidValue;
}

inline cudaError_t attachArray(Binding &State, cudaArray_const_t Array) {
  TTIDY_TRY(checkArrayFormat(Array, State.Element));
  State.IsArray = true;
  return driver().TexRefSetArray(
      State.Texture, reinterpret_cast<CUarray>(const_cast<cudaArray_t>(Array)),
      CU_TRSA_OVERRIDE_FORMAT);
}

inline cudaError_t attachMipmap(Binding &State,
                                cudaMipmappedArray_const_t Mipmap) {
  cudaArray_t Finest = nullptr;
  TTIDY_TRY(cudaGetMipmappedArrayLevel(&Finest, Mipmap, 0));
  TTIDY_TRY(checkArrayFormat(Finest, State.Element));
  State.IsArray = true;
  return driver().TexRefSetMipmappedArray(
      State.Texture,
      reinterpret_cast<CUmipmappedArray>(
          const_cast<cudaMipmappedArray_t>(Mipmap)),
      CU_TRSA_OVERRIDE_FORMAT);
}

inline cudaError_t attachSurface(const Binding &State,
                                 cudaArray_const_t Array) {
  auto *Handle = const_cast<cudaArray_t>(Array);
  if (State.Surface)
    return driver().SurfRefSetArray(State.Surface,
                                    reinterpret_cast<CUarray>(Handle), 0);
  unsigned Flags = 0;
  TTIDY_TRY(cudaArrayGetInfo(nullptr, nullptr, &Flags, Handle));
  return Flags & cudaArraySurfaceLoadStore ? cudaSuccess
                                           : cudaErrorInvalidValue;
}

TTIDY_END

#endif // TEXTURE_REFERENCES_ATTACH_H
