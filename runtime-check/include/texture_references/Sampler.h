// Turns channel descriptors and sampler fields into the driver's terms.
#ifndef TEXTURE_REFERENCES_SAMPLER_H
#define TEXTURE_REFERENCES_SAMPLER_H

#include "Registry.h"

namespace ttidy {
namespace references {

struct Texel {
  CUarray_format Format;
  int Channels;
  size_t Bytes;
};

inline cudaError_t describeTexel(const cudaChannelFormatDesc &Desc,
                                 Texel &Out) {
  static const struct {
    cudaChannelFormatKind Number;
    int Bits;
    CUarray_format Format;
  } Formats[] = {
      {cudaChannelFormatKindSigned, 8, CU_AD_FORMAT_SIGNED_INT8},
      {cudaChannelFormatKindSigned, 16, CU_AD_FORMAT_SIGNED_INT16},
      {cudaChannelFormatKindSigned, 32, CU_AD_FORMAT_SIGNED_INT32},
      {cudaChannelFormatKindUnsigned, 8, CU_AD_FORMAT_UNSIGNED_INT8},
      {cudaChannelFormatKindUnsigned, 16, CU_AD_FORMAT_UNSIGNED_INT16},
      {cudaChannelFormatKindUnsigned, 32, CU_AD_FORMAT_UNSIGNED_INT32},
      {cudaChannelFormatKindFloat, 16, CU_AD_FORMAT_HALF},
      {cudaChannelFormatKindFloat, 32, CU_AD_FORMAT_FLOAT},
  };
  const int Channels = Desc.w ? 4 : Desc.y ? 2 : 1;
  const int Bits[] = {Desc.x, Desc.y, Desc.z, Desc.w};
  for (int Channel = 0; Channel < 4; ++Channel)
    if (Bits[Channel] != (Channel < Channels ? Desc.x : 0))
      return cudaErrorInvalidChannelDescriptor;
  for (const auto &Known : Formats) {
    if (Known.Number == Desc.f && Known.Bits == Desc.x) {
      Out = {Known.Format, Channels,
             static_cast<size_t>(Channels * Desc.x / 8)};
      return cudaSuccess;
    }
  }
  return cudaErrorInvalidChannelDescriptor;
}

inline bool isSamplerStale(const Reference &Ref, const Binding &State) {
  // Bytes rather than values, so that a NaN equals itself.
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
  return State.IsBound && __builtin_memcmp(&State.Applied, &Ref.fields(),
                                           sizeof State.Applied) != 0;
}

inline cudaError_t applySampler(const Reference &Ref, Binding &State) {
  const textureReference Fields = Ref.fields();
  const bool IsInteger = State.Format.f != cudaChannelFormatKindFloat;
  const bool ReadsInteger = IsInteger && !Ref.ReadsNormalized;
  if (ReadsInteger && Fields.filterMode == cudaFilterModeLinear)
    return cudaErrorInvalidFilterSetting;
  if (Ref.ReadsNormalized && State.Format.x > 16)
    return cudaErrorInvalidNormSetting;

  unsigned Flags = ReadsInteger ? CU_TRSF_READ_AS_INTEGER : 0;
  if (Fields.normalized)
    Flags |= CU_TRSF_NORMALIZED_COORDINATES;
  if (Fields.sRGB)
    Flags |= CU_TRSF_SRGB;
  if (Fields.disableTrilinearOptimization)
    Flags |= CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION;

  // The runtime and the driver number their modes alike.
  const Driver &Cu = driver();
  CUtexref Texture = State.Texture;
  TTIDY_TRY(Cu.TexRefSetFlags(Texture, Flags));
  TTIDY_TRY(Cu.TexRefSetFilterMode(
      Texture, static_cast<CUfilter_mode>(Fields.filterMode)));
  for (int Axis = 0; Axis < 3; ++Axis)
    TTIDY_TRY(Cu.TexRefSetAddressMode(
        Texture, Axis, static_cast<CUaddress_mode>(Fields.addressMode[Axis])));
  TTIDY_TRY(Cu.TexRefSetMaxAnisotropy(Texture, Fields.maxAnisotropy));
  TTIDY_TRY(Cu.TexRefSetMipmapFilterMode(
      Texture, static_cast<CUfilter_mode>(Fields.mipmapFilterMode)));
  TTIDY_TRY(Cu.TexRefSetMipmapLevelBias(Texture, Fields.mipmapLevelBias));
  TTIDY_TRY(Cu.TexRefSetMipmapLevelClamp(Texture, Fields.minMipmapLevelClamp,
                                         Fields.maxMipmapLevelClamp));
  State.Applied = Fields;
  return cudaSuccess;
}

} // namespace references
} // namespace ttidy

#endif // TEXTURE_REFERENCES_SAMPLER_H
