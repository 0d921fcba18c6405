#include "runtime-check/model/Views.h"
#include <algorithm>
#include <bit>

namespace ttidy::sanitizer {

View viewOf(const Texture &T) {
  const Resource &R = T.Bound;
  View V;
  V.TexelBytes = std::max(R.Texel.texelBytes(), 1U);
  V.Normalized = T.Sampling.Normalized;
  V.Filtered = T.Sampling.Filtered;
  std::ranges::copy(T.Sampling.Modes, V.Modes);
  V.Doomed = !T.Storage || T.Storage->Freed || T.unmapped();
  V.BlendsLevels = T.Sampling.BlendsLevels;
  std::ranges::copy(T.Sampling.LevelRange, V.LevelRange);
  V.Linear = R.Kind == Layout::Linear;
  if (V.Doomed)
    return V;
  const auto Texels = [&](uint64_t Bytes) {
    return static_cast<uint32_t>(
        std::min<uint64_t>(Bytes / V.TexelBytes, INT32_MAX));
  };
  if (V.Linear) {
    V.Base = R.Address - R.Offset;
    V.Size[0] = Texels(R.Offset + R.Bytes);
    const uint32_t Reach =
        T.Storage->SawAllocation ? Texels(T.Storage->end() - V.Base) : 0;
    // A stencil may look one element before the pointer, and still use the
    // offset.
    V.Sizes = {{Texels(R.Offset) > 1 && V.Size[0], V.Size[0],
                std::max(Reach, V.Size[0])}};
    return V;
  }
  const std::array<uint64_t, 3> Size =
      R.isArray() ? T.Storage->Array->Size
                  : std::array<uint64_t, 3>{R.Width, R.Height};
  for (size_t I = 0; I < 3; ++I)
    V.Size[I] = std::max<uint64_t>(Size[I], 1);
  V.Base = R.isArray() ? 0 : R.Address;
  V.Pitch = R.isArray() ? Size[0] * V.TexelBytes : R.Pitch;
  if (R.Layers && R.isArray() && T.Storage->Array->Layered &&
      !T.Storage->Array->Cubemap) {
    V.Base = R.FirstLayer * V.Pitch * V.Size[1];
    V.Size[2] = R.Layers;
  }
  constexpr uint32_t TooSmallToTell = 16;
  const bool Repeats =
      V.Modes[0] == AddressMode::Wrap || V.Modes[0] == AddressMode::Mirror;
  const auto Bits = [](float Coordinate) {
    return std::bit_cast<uint32_t>(Coordinate);
  };
  const auto Longest = static_cast<float>(std::ranges::max(V.Size));
  if (T.IsSurface)
    V.Sizes.Bounds[1] = V.Pitch;
  else if (V.Size[0] < TooSmallToTell || R.Compressed || R.FirstLevel ||
           T.IsLevel || (R.isArray() && T.Storage->Array->Cubemap))
    return V;
  else if (!V.Normalized)
    V.Sizes = {{Bits(0.25F), Bits(0.9F), Bits(1)}};
  else if (!Repeats)
    V.Sizes = {{0, Bits(Longest - 1), Bits(Longest + 1)}};
  return V;
}

std::map<uint32_t, TexturePtr> levelsOf(const Texture &T) {
  std::map<uint32_t, TexturePtr> Levels;
  if (T.Bound.Kind != Layout::Mipmapped || !T.Storage)
    return Levels;
  for (const auto &[Number, Array] : T.Storage->Levels)
    if (Number >= T.Bound.FirstLevel && !Array->Freed &&
        T.Sampling.HasPlainLevels) {
      Texture Level = T;
      Level.IsLevel = true;
      Level.Storage = Array;
      Levels[Number - T.Bound.FirstLevel] =
          std::make_shared<Texture>(std::move(Level));
    }
  return Levels;
}

} // namespace ttidy::sanitizer
