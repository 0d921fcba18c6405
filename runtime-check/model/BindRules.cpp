#include "runtime-check/model/BindRules.h"
#include "runtime-check/model/CallRules.h"
#include "runtime-check/model/Notes.h"
#include "runtime-check/model/Views.h"
#include <algorithm>
#include <climits>
#include <span>
#include <utility>

namespace ttidy::sanitizer {

/// For a bind that the driver refused.
static std::optional<Finding> judgeDescriptors(const Texture &T) {
  const Resource &R = T.Bound;
  if (T.IsSurface && R.Kind != Layout::Array)
    return refusedDescriptor("a surface on anything but an array",
                             "give it an array, or one level of a mipmap");
  if (T.Sampling.HasInvalidMode)
    return refusedDescriptor(
        "a texture descriptor with an invalid filter or address mode",
        "zero the descriptor before setting its fields");
  if (!R.isArray())
    return judgeChannels(R.Texel);
  const unsigned Stored = T.Storage ? T.Storage->Array->Texel.texelBytes() : 0;
  if (Stored && R.Texel.texelBytes() && Stored != R.Texel.texelBytes())
    return refusedDescriptor(
        concat("a view with texels of ", counted(R.Texel.texelBytes(), "byte"),
               " on an array whose texels have ", Stored),
        "choose a view format of the same size as the array's");
  return std::nullopt;
}

static std::optional<Finding> judgeExtent(const Texture &T, bool Accepted,
                                          const CudaLimits &Limits) {
  const Resource &R = T.Bound;
  const uint64_t Texel = R.Texel.texelBytes();
  const bool Pitched = R.Kind == Layout::Pitched;
  if (Pitched && R.Width * Texel > R.Pitch)
    return fault(
        Rule::Extent,
        concat(T.title(), " has rows of ", R.Width * Texel,
               " bytes, and a pitch of only ", R.Pitch),
        "give the width of cudaMallocPitch and the pitch in bytes, and "
        "the texture's width in texels");
  if (Pitched && !Accepted && std::cmp_greater(R.Pitch, Limits.Pitch))
    return fault(Rule::Extent,
                 concat(T.title(), " has a pitch of ", R.Pitch,
                        " bytes, past this GPU's limit of ", Limits.Pitch,
                        ", so the call fails"),
                 "use the pitch that cudaMallocPitch returns, as a size_t; if "
                 "it is that large, use an array");
  // CUDA 11 passes on a size that was left out as the largest possible.
  const bool SizeOmitted = T.IsReference && !Pitched &&
                           (R.Bytes == UINT_MAX ||
                            R.Bytes + R.Offset == Limits.LinearTexels * Texel);
  if (T.Storage && T.Storage->SawAllocation && !SizeOmitted &&
      R.span() > T.Storage->end() - R.Address)
    return fault(Rule::Extent,
                 concat(T.title(), " covers ", R.span(),
                        " bytes, but its allocation ends after ",
                        T.Storage->end() - R.Address),
                 "allocate that many bytes, or bind no more than there are");
  const bool TooLarge = Pitched
                            ? std::cmp_greater(R.Width, Limits.Pitched[0]) ||
                                  std::cmp_greater(R.Height, Limits.Pitched[1])
                            : R.Bytes > Limits.LinearTexels * Texel;
  if (!Accepted && Texel && TooLarge)
    return fault(
        Rule::Extent,
        concat(T.title(), " is larger than this GPU's limit of ",
               Pitched ? concat(Limits.Pitched[0], " x ", Limits.Pitched[1])
                       : concat(Limits.LinearTexels),
               " texels, so the call fails"),
        "split the data among several textures, or use plain loads");
  return std::nullopt;
}

static std::optional<Finding> judgeAlignment(const Texture &T,
                                             const CudaLimits &Limits) {
  const Resource &R = T.Bound;
  if (const uint64_t Off = R.Address % Limits.BaseAlignment)
    return fault(Rule::Alignment,
                 concat(T.title(), " starts ", counted(Off, "byte"),
                        " past a multiple of ", Limits.BaseAlignment,
                        ", so the call fails"),
                 "align the start, or bind the whole buffer and add the offset "
                 "to each fetch");
  if (R.Kind == Layout::Pitched && R.Pitch % Limits.PitchAlignment)
    return fault(
        Rule::Alignment,
        concat(T.title(), " has a pitch of ", R.Pitch,
               " bytes, which is no multiple of ", Limits.PitchAlignment,
               ", so the call fails"),
        "allocate with cudaMallocPitch, and use the pitch that it returns");
  return std::nullopt;
}

std::optional<Finding> judgeBind(const Texture &T, bool Accepted, bool OnHost,
                                 const CudaLimits &Limits) {
  // A null pointer is the cause of whatever else is wrong, and a launch tells
  // it.
  if (!T.Bound.Address)
    return std::nullopt;
  std::optional<Finding> F;
  if (OnHost)
    F = fault(
        Rule::HostMemory,
        concat(T.title(), T.IsReference ? " is bound to" : " is created on",
               " pageable host memory, which the GPU can't fetch"),
        "copy the data to memory from cudaMalloc and pass that pointer, or "
        "allocate it with cudaMallocHost or cudaMallocManaged");
  if (!F && !Accepted)
    F = judgeDescriptors(T);
  if (!F && !T.Bound.isArray())
    F = judgeExtent(T, Accepted, Limits);
  if (!F && !Accepted && !T.Bound.isArray())
    F = judgeAlignment(T, Limits);
  if (!F && !Accepted && !T.IsReference)
    F = judgeRefusedSampler(T);
  if (F) {
    F->Warning.Stack = T.BoundAt;
    F->Notes.clear();
    if (T.Storage)
      F->Notes.push_back(allocationNote(*T.Storage));
  }
  return F;
}

std::optional<Finding> judgeRefusedSampler(const Texture &T) {
  const Format &Texel = T.Bound.Texel;
  if (T.IsSurface || Texel.IsFloat || !Texel.ComponentBytes)
    return std::nullopt;
  if (T.Sampling.Filtered && !T.returnsFloat() &&
      !(T.IsReference && T.Bound.Kind == Layout::Linear))
    return fault(
        Rule::SamplerMode,
        T.title() + " filters integer results linearly, which CUDA refuses",
        "use point filtering, float texels, or cudaReadModeNormalizedFloat "
        "on 8-bit or 16-bit texels");
  // The driver's own default, which it ignores for 32 bits, looks the same.
  if (T.Sampling.ReadsNormalized && T.Sampling.ChoseReadMode &&
      Texel.ComponentBytes > 2)
    return fault(
        Rule::SamplerMode,
        T.title() +
            " reads 32-bit texels as normalized floats, which CUDA refuses",
        "use cudaReadModeElementType, and scale the value in the kernel");
  return std::nullopt;
}

std::optional<Finding> judgeIgnoredSampler(const Texture &T, unsigned Axes) {
  if (T.IsSurface || T.Sampling.Normalized || T.Bound.Kind == Layout::Linear)
    return std::nullopt;
  const auto Modes = std::span(T.Sampling.Modes).first(Axes);
  for (const AddressMode Mode : Modes)
    // Wrap is also what an object's zeroed descriptor says.
    if (Mode == AddressMode::Mirror ||
        (Mode == AddressMode::Wrap && T.IsReference))
      return fault(Rule::SamplerMode,
                   concat(T.title(), " is set to ",
                          Mode == AddressMode::Wrap ? "wrap" : "mirror",
                          " without normalized coordinates, so it clamps"),
                   "turn on normalized coordinates and divide by the size, or "
                   "ask for cudaAddressModeClamp");
  // Beside a border, it is a fault whether it was set or left.
  if (!std::ranges::count(Modes, AddressMode::Border))
    return std::nullopt;
  const View V = viewOf(T);
  for (size_t Axis = 0; Axis < Modes.size(); ++Axis)
    if (Modes[Axis] == AddressMode::Wrap && V.Size[Axis] > 1)
      return fault(Rule::SamplerMode,
                   concat(T.title(),
                          " has a border on one axis, but its addressMode[",
                          Axis, "] is 0, so that axis clamps"),
                   "set the address mode of each axis that is fetched");
  return std::nullopt;
}

} // namespace ttidy::sanitizer
