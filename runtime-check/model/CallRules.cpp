#include "runtime-check/model/CallRules.h"
#include "runtime-check/model/Notes.h"
#include <algorithm>
#include <utility>

namespace ttidy::sanitizer {

static bool fits(const ArrayShape &Shape, const CudaLimits::Extent &Limit) {
  return std::ranges::equal(Shape.Size, Limit, [](uint64_t Size, int64_t Most) {
    return std::cmp_less_equal(Size, Most);
  });
}

std::optional<Finding> judgeArray(const ArrayShape &Shape,
                                  const CudaLimits &Limits) {
  if (std::optional<Finding> F = judgeChannels(Shape.Texel))
    return F;
  const size_t Axes = Shape.Size[2] ? 3 : Shape.Size[1] ? 2 : 1;
  if (Shape.Cubemap ||
      (Axes == 3 && !Shape.Layered && fits(Shape, Limits.VolumeAlternative)))
    return std::nullopt;
  if (Shape.Layered && std::cmp_greater(Shape.Size[2], Limits.Layers))
    return fault(Rule::Extent,
                 concat("an array's ", Shape.Size[2],
                        " layers are past this GPU's limit of ", Limits.Layers,
                        ", so the call fails"),
                 "split the layers among several arrays, or use a 3D array");
  static constexpr const char *Names[] = {"width", "height", "depth"};
  for (size_t I = 0; I < (Shape.Layered ? 2 : Axes); ++I)
    if (const uint64_t Limit =
            Shape.Layered ? Limits.LayerSide : Limits.Array[Axes - 1][I];
        Shape.Size[I] > Limit)
      return fault(Rule::Extent,
                   concat("an array's ", Names[I], " of ", Shape.Size[I],
                          " texels is past this GPU's limit of ", Limit,
                          ", so the call fails"),
                   "give the size in texels, not bytes; if it is that large, "
                   "use more dimensions or linear memory");
  return std::nullopt;
}

Finding refusedDescriptor(const std::string &What, std::string Fix) {
  return fault(Rule::Descriptor, "CUDA refuses " + What, std::move(Fix));
}

Finding refusedResourceType() {
  return refusedDescriptor("a resource descriptor whose resType is invalid",
                           "zero the descriptor, and then set resType");
}

static constexpr const char *UsePlainChannels =
    "use 1, 2 or 4 equal channels of 8, 16 or 32 bits; pad three to four";

std::optional<Finding> judgeChannels(const Format &Texel) {
  // Compressed and planar formats have three channels by right.
  if (!Texel.ComponentBytes || Texel.Components == 1 || Texel.Components == 2 ||
      Texel.Components == 4)
    return std::nullopt;
  return refusedDescriptor(
      concat("a format of ", counted(Texel.Components, "channel")),
      UsePlainChannels);
}

Finding refusedFormat() {
  return refusedDescriptor("this channel format", UsePlainChannels);
}

Finding refusedFormat(const std::array<int, 4> &Bits, bool HasKind) {
  if (!HasKind)
    return refusedDescriptor(
        "a channel format of kind None, which is what cudaCreateChannelDesc "
        "gives for a type that is no texel",
        "use a type of 1, 2 or 4 channels, int2 for double, and "
        "cudaCreateChannelDescHalf for __half");
  return refusedDescriptor(concat("a channel format of (", Bits[0], ", ",
                                  Bits[1], ", ", Bits[2], ", ", Bits[3],
                                  ") bits of this kind"),
                           UsePlainChannels);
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
