#include "runtime-check/model/Regions.h"
#include <algorithm>
#include <bit>

namespace ttidy::sanitizer {

/// Read-only loads have no binding to bound them, so they get a window.
static constexpr uint64_t WindowBytes = 64 << 20, AllWindowBytes = 256 << 20;

void addRegion(Plan &P, const MemoryPtr &M, const Extent &Part,
               unsigned Granule) {
  if (Part.Low >= Part.High)
    return;
  Region New{Part.Low, Part.High, 0,
             static_cast<uint32_t>(std::countr_zero(Granule))};
  for (size_t I = P.Regions.size(); I-- > 0;) {
    const Region &Old = P.Regions[I];
    if (P.RegionMemory[I] != M || Old.End <= New.Begin || New.End <= Old.Begin)
      continue;
    New = {std::min(Old.Begin, New.Begin), std::max(Old.End, New.End), 0,
           std::min(Old.Shift, New.Shift)};
    P.Regions.erase(P.Regions.begin() + I);
    P.RegionMemory.erase(P.RegionMemory.begin() + I);
  }
  P.Regions.push_back(New);
  P.RegionMemory.push_back(M);
}

uint32_t regionAt(const Plan &P, const MemoryPtr &M, uint64_t Address) {
  for (uint32_t I = 0; I < P.Regions.size(); ++I)
    if (P.RegionMemory[I] == M && Address >= P.Regions[I].Begin &&
        Address < P.Regions[I].End)
      return I;
  return NoRegion;
}

/// Accesses mostly run forwards, so they first meet at the later pointer.
static Extent windowOn(const MemoryPtr &M, const Reach &R,
                       const KernelHistory &Past) {
  if (const auto Met = Past.Meetings.find(M->Id); Met != Past.Meetings.end())
    return {Met->second.Low / 16 * 16, Met->second.High};
  uint64_t Low = M->Base;
  for (const Reachable *Kind : {&R.ReadOnly, &R.Stored})
    if (const auto Starts = Kind->startsIn(M);
        !Starts.empty() && M->Bytes > WindowBytes)
      Low = std::max(Low, *Starts.begin() / 16 * 16);
  return {Low, std::min(Low + WindowBytes, M->end())};
}

void addWindows(Plan &P, const std::set<MemoryPtr, ById> &Contested,
                const Reach &R, const KernelHistory &Past) {
  uint64_t Spent = 0;
  for (const MemoryPtr &M : Contested) {
    const Extent Window = windowOn(M, R, Past);
    Spent += Window.High - Window.Low;
    if (Spent <= AllWindowBytes || Past.Meetings.contains(M->Id))
      addRegion(P, M, Window, R.NarrowestLoad);
  }
}

} // namespace ttidy::sanitizer
