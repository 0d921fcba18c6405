#include "runtime-check/model/CallRules.h"
#include "checker/base/CudaValidity.h"
#include "runtime-check/model/Notes.h"
#include <algorithm>
#include <utility>

namespace ttidy::sanitizer {

std::optional<Finding> judgeArray(const ArrayShape &Shape,
                                  const CudaLimits &Limits) {
  if (std::optional<Finding> F = judgeChannels(Shape.Texel))
    return F;
  CudaLimits::Extent Size;
  std::ranges::transform(Shape.Size, Size.begin(), [](uint64_t Along) {
    return std::min<uint64_t>(Along, INT64_MAX);
  });
  const CudaLimits::Extent Most =
      largestArray(Limits, Size, Shape.Layered, Shape.Cubemap);
  const std::optional<size_t> Axis = axisPast(Size, Most);
  if (!Axis)
    return std::nullopt;
  if (*Axis == 2 && (Shape.Layered || Shape.Cubemap))
    return fault(Rule::Extent,
                 concat("an array's ", Shape.Size[2],
                        " layers are past this GPU's limit of ", Most[2],
                        ", so the call fails"),
                 "split the layers among several arrays, or use a 3D array");
  static constexpr const char *Names[] = {"width", "height", "depth"};
  return fault(Rule::Extent,
               concat("an array's ", Names[*Axis], " of ", Shape.Size[*Axis],
                      " texels is past this GPU's limit of ", Most[*Axis],
                      ", so the call fails"),
               "give the size in texels, not bytes; if it is that large, "
               "use more dimensions or linear memory");
}

Finding refusedDescriptor(const std::string &What, std::string Fix) {
  return fault(Rule::Descriptor, "CUDA refuses " + What, std::move(Fix));
}

Finding refusedResourceType() {
  return refusedDescriptor("a resource descriptor whose resType is invalid",
                           "zero the descriptor, and then set resType");
}

Finding missingArray() {
  return fault(Rule::Lifetime,
               "an object is created on an array that was never allocated, so "
               "the call fails",
               "allocate the array first, and check that call's result");
}

std::optional<Finding> judgeChannels(const Format &Texel) {
  // Compressed and planar formats have three channels by right.
  if (!Texel.ComponentBytes)
    return std::nullopt;
  std::array<int64_t, 4> Bits{};
  std::fill_n(Bits.begin(), std::min(Texel.Components, 4U),
              Texel.ComponentBytes * 8);
  if (Texel.Components <= 4 && !faultOfFormat(Bits, 0))
    return std::nullopt;
  return refusedDescriptor(
      concat("a format of ", counted(Texel.Components, "channel")),
      refusedFormat().Fix);
}

Finding refusedFormat() {
  return refusedDescriptor(
      "this channel format",
      "use 1, 2 or 4 equal channels of 8, 16 or 32 bits; pad three to four");
}

Finding refusedFormat(const std::array<int64_t, 4> &Bits, int64_t Kind) {
  const std::optional<FormatFault> Why = faultOfFormat(Bits, Kind);
  if (!Why)
    return refusedFormat();
  return refusedDescriptor(concat("a channel format of (", Bits[0], ", ",
                                  Bits[1], ", ", Bits[2], ", ", Bits[3],
                                  ") bits, which ", Why->Problem),
                           std::string(Why->Advice));
}

static std::optional<Finding> judgeBox(const ArrayShape &A, const Corner &In,
                                       const Box &Size) {
  const struct {
    uint64_t Start, Count, Room;
    const char *Unit;
  } Axes[] = {{In.X, Size.Width, A.Size[0] * A.Texel.texelBytes(), "byte"},
              {In.Y, Size.Height, std::max<uint64_t>(A.Size[1], 1), "row"},
              {In.Z, Size.Depth, std::max<uint64_t>(A.Size[2], 1),
               A.Layered ? "layer" : "slice"}};
  for (const auto &[Start, Count, Room, Unit] : Axes)
    if (Start > Room || Count > Room - Start)
      return fault(Rule::Extent,
                   concat("a copy of ", counted(Count, Unit),
                          Start ? concat(" from ", Unit, " ", Start) : "",
                          " doesn't fit in the array's ", counted(Room, Unit),
                          Unit == Axes[0].Unit ? " a row" : "",
                          ", so the call fails"),
                   "keep the copy inside the array; its width is in texels for "
                   "cudaMemcpy3D, and in bytes for the other calls");
  return std::nullopt;
}

static std::optional<Finding> judgeRows(const Corner &Linear, const Box &Size) {
  // A single row needs no pitch.
  if (Linear.Pitch < Size.Width && (Linear.Pitch || Size.Height > 1))
    return fault(Rule::Extent,
                 concat("a copy has rows of ", counted(Size.Width, "byte"),
                        " and a pitch of only ", Linear.Pitch,
                        ", so the call fails"),
                 "give the pitch in bytes");
  if (Size.Depth > 1 && Linear.Rows < Size.Height)
    return fault(Rule::Extent,
                 concat("a copy takes ", counted(Size.Height, "row"),
                        " from each slice of only ", Linear.Rows,
                        ", so the call fails"),
                 "give the pitched pointer the height of its slices");
  return std::nullopt;
}

std::optional<Finding> judgeArrayCopy(const Memory &Array, const Corner &In,
                                      const Corner &Other, const Box &Size) {
  if (!Array.Array->Texel.ComponentBytes)
    return std::nullopt;
  std::optional<Finding> F = judgeBox(*Array.Array, In, Size);
  if (!F && !Other.Array)
    F = judgeRows(Other, Size);
  if (F)
    F->Notes = {allocationNote(Array)};
  return F;
}

Finding arrayAsPointer(const Memory &Array, const std::string &Use,
                       std::string Fix) {
  return {Rule::ArrayAsPointer,
          "",
          {concat("an array's handle is ", Use,
                  ", but it is not the address of the texels")},
          {allocationNote(Array)},
          std::move(Fix)};
}

} // namespace ttidy::sanitizer
