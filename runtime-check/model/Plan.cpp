#include "runtime-check/model/Plan.h"
#include "runtime-check/model/Races.h"
#include <algorithm>

namespace ttidy::sanitizer {

void Plan::dropRegions() {
  Regions.clear();
  RegionMemory.clear();
  for (View &V : Views)
    V.Region = NoRegion;
  for (Segment &S : Segments)
    S.Region = NoRegion;
}

AccessPtr &Plan::add(const MemoryPtr &M, AccessKind Does, Extent Bounds) {
  return Accesses
      .emplace_back(M, std::make_shared<Access>(Access{Does, Bounds}))
      .second;
}

bool shouldMeasure(Tracker &State, const Launch &L, const Memory &M,
                   AccessKind Does) {
  constexpr unsigned MeasuredLaunches = 8;
  if (!State.Out.wants(Rule::StreamRace) || !State.Order.mayOverlap())
    return false;
  const KernelHistory &Past = State.historyOf(L.Code);
  return Past.Launches < MeasuredLaunches || Past.AlwaysMeasured ||
         !L.Overlaps.empty() ||
         isContended(State.Order, M, L.Stream,
                     Does == AccessKind::Write ? AccessKind::Fetch
                                               : AccessKind::Write);
}

static bool mayReach(const Tracker &State, const Launch &L, const Site &S,
                     const MemoryPtr &M) {
  return S.From.Unknown || !S.From.Symbols.empty() ||
         std::ranges::any_of(S.From.Words, [&](uint32_t Word) {
           if (!S.usesHandle())
             return State.Memories.memoryAt(L.word(Word)) == M;
           const TexturePtr T = State.Textures.object(L.Context, L.word(Word));
           return T && T->Storage == M;
         });
}

void markOverlaps(const Tracker &State, const Launch &L, Plan &P) {
  const Kernel &K = *L.Code;
  // The order of the text says nothing across calls.
  const bool IsUnclear =
      K.FromMachineCode || (K.AwaitsEarlier && K.Functions.size() > 1);
  for (const auto &[M, A] : P.Accesses) {
    bool Early = false;
    bool Late = false;
    for (const Site &S : K.Sites)
      if (S.Code.Op != Operation::ReadOnlyLoad &&
          S.writes() == (A->Does == AccessKind::Write) &&
          mayReach(State, L, S, M))
        (S.FollowsWait ? Late : Early) = true;
    if (Early)
      A->Overlaps = L.Overlaps;
    A->MayWaitForThem = Late || IsUnclear;
  }
}

} // namespace ttidy::sanitizer
