// Which formats and array sizes CUDA refuses. The sanitizer asks these too, so
// this file must not need LLVM.
#ifndef TEXTURE_TIDY_BASE_CUDAVALIDITY_H
#define TEXTURE_TIDY_BASE_CUDAVALIDITY_H

#include "checker/base/CudaLimits.h"
#include <algorithm>
#include <optional>
#include <string_view>

namespace ttidy {

/// No upload of this many bytes was seen to outlast its call.
inline constexpr int64_t PromptUpload = 32 << 10;

struct FormatFault {
  std::string_view Problem; ///< Follows "a format which ".
  std::string_view Advice;
};

/// \p Kind is a `cudaChannelFormatKind`.
inline std::optional<FormatFault> faultOfFormat(std::array<int64_t, 4> Bits,
                                                int64_t Kind) {
  // The kinds above None name a whole format.
  enum : uint8_t { Float = 2, None };
  if (Kind > None)
    return std::nullopt;
  if (Kind == None || Bits[0] == 0)
    return FormatFault{
        "has no kind of channel, as cudaCreateChannelDesc gives for a "
        "type that is no texel",
        "use 1, 2 or 4 channels of 8 to 32 bits: float4 for float3, "
        "int2 for double, cudaCreateChannelDescHalf for half"};
  const auto *Rest =
      std::ranges::find_if(Bits, [&](int64_t Each) { return Each != Bits[0]; });
  if (std::any_of(Rest, Bits.cend(), [](int64_t Each) { return Each != 0; }))
    return FormatFault{"has channels of different sizes",
                       "give 1, 2 or 4 channels of one size"};
  if (Rest - Bits.cbegin() == 3)
    return FormatFault{"has three channels", "pad the texels to four channels"};
  if (Bits[0] != 16 && Bits[0] != 32 && (Kind == Float || Bits[0] != 8))
    return FormatFault{
        "has channels of a size that no texel has",
        "give the size in bits: 8, 16 or 32 for integers, 16 or 32 "
        "for floats; read a double as int2"};
  return std::nullopt;
}

/// The first axis that is too long.
inline std::optional<size_t> axisPast(const CudaLimits::Extent &Size,
                                      const CudaLimits::Extent &Most) {
  for (size_t Axis = 0; Axis < Size.size(); ++Axis)
    if (Size[Axis] > Most[Axis])
      return Axis;
  return std::nullopt;
}

/// The largest array of the kind that has this size.
inline CudaLimits::Extent largestArray(const CudaLimits &Device,
                                       const CudaLimits::Extent &Size,
                                       bool IsLayered, bool IsCubemap) {
  constexpr int64_t Faces = 6;
  if (IsLayered || IsCubemap)
    return {Device.LayerSide, Device.LayerSide,
            Device.Layers * (IsCubemap ? Faces : 1)};
  if (!Size[2])
    return Device.Array[Size[1] ? 1 : 0];
  return axisPast(Size, Device.VolumeAlternative) ? Device.Array[2]
                                                  : Device.VolumeAlternative;
}

} // namespace ttidy

#endif
