#include "runtime-check/model/Channels.h"
#include <algorithm>

namespace ttidy::sanitizer {

static std::optional<Plan::Channel> fetchChannel(const Launch &L, const Plan &P,
                                                 const Origins &From) {
  const Kernel &K = *L.Code;
  if (From.Unknown || From.Words.size() + From.Symbols.size() != 1)
    return std::nullopt;
  const uint64_t Key =
      From.Symbols.empty()
          ? L.word(*From.Words.begin())
          : ReferenceKey +
                (std::ranges::find(K.References, *From.Symbols.begin()) -
                 K.References.begin());
  const auto V = std::ranges::find(P.Views, Key, &View::Key);
  if (V == P.Views.end() || V->Doomed || V->HasLevels || V->Marked)
    return std::nullopt;
  const uint32_t *Bounds = V->Sizes.Bounds;
  const uint64_t Index = V - P.Views.begin();
  return Plan::Channel{Index,
                       {{static_cast<uint64_t>(Bounds[1]) << 32 | Bounds[0],
                         Index << 32 | Bounds[2]}}};
}

static Plan::Channel addressChannel(const Site &S, Extent Room,
                                    const PredictedTarget &Target,
                                    bool IsGauged) {
  const uint64_t Bytes = S.Code.Bytes;
  // A gauge counts elements in 32 bits.
  if (const uint64_t Start = Target.Start.value_or(0);
      IsGauged && Start && S.writes()) {
    const uint64_t Reach = Bytes << 31;
    Room.Low = std::max(Room.Low, std::max(Start, Reach) - Reach);
    Room.Low = (Room.Low + Bytes - 1) / Bytes * Bytes;
    Room.High = std::max(std::min(Room.High, Start + Reach), Room.Low);
  }
  const uint64_t Overhang = Bytes - 1;
  return {std::nullopt,
          {{Room.Low, std::max(Room.High - Room.Low, Overhang) - Overhang}}};
}

std::vector<Plan::Channel> planChannels(const Launch &L, const Plan &P,
                                        const Reach &R, bool IsGauged) {
  std::vector<Plan::Channel> Channels;
  Channels.reserve(L.Code->Channels.size());
  for (const uint32_t First : L.Code->Channels) {
    const Site &S = L.Code->Sites[First];
    const std::optional<Plan::Channel> C =
        S.usesHandle()
            ? fetchChannel(L, P, S.From)
            : addressChannel(S, P.Expected[First], R.Targets[First], IsGauged);
    if (!C)
      return {};
    Channels.push_back(*C);
  }
  return Channels;
}

} // namespace ttidy::sanitizer
