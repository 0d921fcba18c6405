// The texels that a fetch reads, after normalization, filter and address mode.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_FOOTPRINT_H
#define TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_FOOTPRINT_H

#include "runtime-check/device/Layout.h"
#include <cmath>

namespace ttidy::sanitizer {

/// Up to two texels along one axis; -1 stands for none.
struct AxisTexels {
  int32_t At[2];
};

TTIDY_BOTH int32_t addressed(int32_t Texel, int32_t Size, AddressMode Mode) {
  if (Texel >= 0 && Texel < Size)
    return Texel;
  if (Mode == AddressMode::Border)
    return -1;
  if (Mode == AddressMode::Clamp)
    return Texel < 0 ? 0 : Size - 1;
  const int32_t Period = Mode == AddressMode::Wrap ? Size : 2 * Size;
  const int32_t Phase = (Texel % Period + Period) % Period;
  return Phase < Size ? Phase : Period - 1 - Phase;
}

TTIDY_BOTH AxisTexels texelsAlong(const View &V, unsigned Axis, float At,
                                  bool Gathers) {
  const auto Size = static_cast<int32_t>(V.Size[Axis]);
  AddressMode Mode = V.Modes[Axis];
  if (V.Normalized)
    At *= static_cast<float>(Size);
  else if (Mode != AddressMode::Border)
    Mode = AddressMode::Clamp;
  constexpr float Far = 1 << 30;
  At = At == At ? fminf(fmaxf(At, -Far), Far) : 0; // NOLINT(*-expression): NaN
  if (!V.Filtered && !Gathers)
    return {{addressed(static_cast<int32_t>(floorf(At)), Size, Mode), -1}};

  // The hardware rounds weights to 8 bits. A texel of weight 0 has no effect.
  const float Left = floorf(At - 0.5F);
  const float Weight = rintf((At - 0.5F - Left) * 256);
  const auto Texel = static_cast<int32_t>(Left);
  return {{Gathers || Weight < 256 ? addressed(Texel, Size, Mode) : -1,
           Gathers || Weight > 0 ? addressed(Texel + 1, Size, Mode) : -1}};
}

TTIDY_BOTH uint32_t marksAlong(const View &V, unsigned Axis, float At) {
  if (V.Size[Axis] < 2)
    return 0;
  const float Steps =
      V.Normalized ? At * static_cast<float>(V.Size[Axis] - 1) : At;
  // Allows for the rounding of the program's own division.
  const float Slack = V.Normalized ? fabsf(Steps) * 0x1p-21F : 0;
  const AxisTexels Read = texelsAlong(V, Axis, At, false);
  const bool ReadsTwo =
      Read.At[0] >= 0 && Read.At[1] >= 0 && Read.At[0] != Read.At[1];
  return (ReadsTwo ? Blends : 0) |
         (fabsf(Steps - rintf(Steps)) <= Slack ? 0 : OffCorners);
}

TTIDY_BOTH uint32_t marksOf(const View &V, SiteCode Site, float X, float Y,
                            float Z, uint32_t Layer) {
  const uint32_t OfLayer = Layer ? PastFirstLayer : 0;
  if (Site.Op != Operation::Fetch || Site.Shape == Geometry::Elements ||
      Site.Shape >= Geometry::Cube)
    return OfLayer;
  const unsigned Axes = axesOf(Site.Shape);
  return OfLayer | marksAlong(V, 0, X) | (Axes > 1 ? marksAlong(V, 1, Y) : 0) |
         (Axes > 2 ? marksAlong(V, 2, Z) : 0);
}

/// The levels of a mipmapped texture that a fetch reads.
TTIDY_BOTH AxisTexels levelsAt(const View &V, float Detail) {
  Detail = fminf(fmaxf(Detail, V.LevelRange[0]), V.LevelRange[1]);
  const float Finer = floorf(Detail);
  const float Weight = V.BlendsLevels          ? rintf((Detail - Finer) * 256)
                       : Detail - Finer < 0.5F ? 0
                                               : 256;
  const auto Level = static_cast<int32_t>(Finer);
  return {{Weight < 256 ? Level : -1, Weight > 0 ? Level + 1 : -1}};
}

TTIDY_BOTH uint64_t rowAddress(const View &V, uint32_t Y, uint32_t Z) {
  return V.Base + (static_cast<uint64_t>(Z) * V.Size[1] + Y) * V.Pitch;
}

/// Calls Visit with the address of each texel. Not for tex1Dfetch or cubemaps.
template <typename Visitor>
TTIDY_BOTH void forEachTexel(const View &V, SiteCode Site, float X, float Y,
                             float Z, uint32_t Layer, Visitor Visit) {
  const bool Gathers = Site.Op == Operation::Gather;
  const bool HasRows =
      Site.Shape != Geometry::Line && Site.Shape != Geometry::LayeredLine;
  const AxisTexels Columns = texelsAlong(V, 0, X, Gathers);
  const AxisTexels Rows =
      HasRows ? texelsAlong(V, 1, Y, Gathers) : AxisTexels{{0, -1}};
  const AxisTexels Slices =
      Site.Shape == Geometry::Volume
          ? texelsAlong(V, 2, Z, false)
          : AxisTexels{{static_cast<int32_t>(Layer < V.Size[2] ? Layer
                                                               : V.Size[2] - 1),
                        -1}};
  const auto Present = [](AxisTexels T) {
    return static_cast<unsigned>(T.At[0] >= 0) +
           static_cast<unsigned>(T.At[1] >= 0);
  };
  const auto Pick = [](AxisTexels T, unsigned I) {
    return static_cast<uint32_t>(I || T.At[0] < 0 ? T.At[1] : T.At[0]);
  };
  for (unsigned K = 0; K < Present(Slices); ++K)
    for (unsigned J = 0; J < Present(Rows); ++J)
      for (unsigned I = 0; I < Present(Columns); ++I)
        Visit(rowAddress(V, Pick(Rows, J), Pick(Slices, K)) +
              uint64_t(Pick(Columns, I)) * V.TexelBytes);
}

} // namespace ttidy::sanitizer

#endif
