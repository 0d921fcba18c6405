// Sends a reference's sampler fields to the driver.
#ifndef TEXTURE_REFERENCES_SAMPLER_H
#define TEXTURE_REFERENCES_SAMPLER_H

#include "Registry.h"

TTIDY_BEGIN

inline bool isSamplerStale(const Reference &Ref, const Binding &State) {
  if (!State.IsBound)
    return false;
  // Bytes rather than values, so that a NaN equals itself.
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
  const int Order =
      __builtin_memcmp(&State.Applied, &Ref.fields(), sizeof State.Applied);
  return Order != 0 || !State.IsSamplerValid;
}

inline cudaError_t applySampler(const Reference &Ref, Binding &State) {
  const textureReference Fields = Ref.fields();
  const bool IsInteger = State.Element.isInteger();
  const bool ReadsInteger = IsInteger && !Ref.ReadsNormalized;
  State.IsSamplerValid = false;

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

  // Last, so that tools which watch the driver see these faults.
  if (ReadsInteger && Fields.filterMode == cudaFilterModeLinear)
    return cudaErrorInvalidFilterSetting;
  if (IsInteger && Ref.ReadsNormalized && State.Element.channelBytes() > 2)
    return cudaErrorInvalidNormSetting;
  State.IsSamplerValid = true;
  return cudaSuccess;
}

TTIDY_END

#endif // TEXTURE_REFERENCES_SAMPLER_H
