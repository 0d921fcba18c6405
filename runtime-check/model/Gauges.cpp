#include "runtime-check/model/Gauges.h"
#include "runtime-check/device/Footprint.h"
#include <algorithm>
#include <bit>
#include <utility>

namespace ttidy::sanitizer {

namespace {

/// The texels along one axis.
struct Interval {
  uint64_t First = 0, Last = 0;
  bool IsLoose = false; ///< Its ends may not have been used.

  uint64_t length() const { return Last - First + 1; }
};

} // namespace

static float floatOf(uint32_t Ordered) {
  constexpr uint32_t Sign = 1U << 31;
  return std::bit_cast<float>(Ordered & Sign ? Ordered ^ Sign : ~Ordered);
}

static Interval fetchedAlong(const Gauge &G, View V, unsigned Axis,
                             bool Gathers) {
  const float Least = floatOf(~G.NotLeast[Axis]);
  const float Most = floatOf(G.Most[Axis]);
  const auto Size = static_cast<float>(V.Size[Axis]);
  const float Scale = V.Normalized ? Size : 1;
  const float Margin = V.Filtered || Gathers ? 0.5F : 0;
  const bool Leaves = Least * Scale < Margin || Most * Scale >= Size - Margin;
  const AddressMode Mode = std::exchange(V.Modes[Axis], AddressMode::Clamp);
  const bool Repeats = V.Normalized && (Mode == AddressMode::Wrap ||
                                        Mode == AddressMode::Mirror);
  if (Least > Most || (Leaves && Repeats))
    return {0, V.Size[Axis] - 1, true};
  const AxisTexels Low = texelsAlong(V, Axis, Least, Gathers);
  const AxisTexels High = texelsAlong(V, Axis, Most, Gathers);
  return {static_cast<uint64_t>(Low.At[0] < 0 ? Low.At[1] : Low.At[0]),
          static_cast<uint64_t>(std::max(High.At[0], High.At[1])),
          Leaves && Mode == AddressMode::Border};
}

static Interval wholeAlong(const Gauge &G, unsigned Axis, uint64_t Size) {
  return {std::min<uint64_t>(~G.NotLeast[Axis], Size - 1),
          std::min<uint64_t>(G.Most[Axis], Size - 1), G.Most[Axis] >= Size};
}

Extent bytesInRange(const Gauge &G, uint64_t Start, unsigned Bytes) {
  return {Start + static_cast<uint64_t>(~G.NotLeast[0]) * Bytes,
          Start + (G.Most[0] + 1ULL) * Bytes, G.Count * Bytes};
}

Extent bytesInBox(const Gauge &G, const View &V, const SiteCode &Site) {
  if (V.Linear != (Site.Shape == Geometry::Elements))
    return {};
  if (V.Linear)
    return bytesInRange(G, V.Base, V.TexelBytes);
  std::array<Interval, 3> Along;
  for (unsigned Axis = 0; Axis < axesOf(Site.Shape); ++Axis)
    Along[Axis] =
        Site.Bytes
            ? wholeAlong(G, Axis, V.Size[Axis] * (Axis ? 1 : V.TexelBytes))
            : fetchedAlong(G, V, Axis, Site.Op == Operation::Gather);
  if (isLayered(Site.Shape))
    Along[2] = wholeAlong(G, 2, V.Size[2]);
  const auto &[X, Y, Z] = Along;
  // A surface's x is in bytes.
  const uint64_t Each = Site.Bytes ? Site.Bytes : V.TexelBytes;
  const uint64_t Step = Site.Bytes ? 1 : V.TexelBytes;
  const uint64_t Row = (X.Last - X.First) * Step + Each;
  const uint64_t Volume = Row * Y.length() * Z.length();
  Extent Box{rowAddress(V, Y.First, Z.First) + X.First * Step,
             rowAddress(V, Y.Last, Z.Last) + X.First * Step + Row,
             std::min(G.Count * Each, Volume)};
  if (Site.Op == Operation::SurfaceWrite && Box.Bytes == Volume)
    return Box;
  if (X.IsLoose || Y.IsLoose || Z.IsLoose)
    Box.Slack = Box.High - Box.Low;
  else if (Z.length() > 1)
    Box.Slack = (Y.length() - 1) * V.Pitch + Row - 1;
  else if (Y.length() > 1)
    Box.Slack = Row - 1;
  return Box;
}

} // namespace ttidy::sanitizer
