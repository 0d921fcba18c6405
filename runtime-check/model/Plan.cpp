#include "runtime-check/model/Plan.h"
#include "runtime-check/model/Races.h"

namespace ttidy::sanitizer {

void Plan::dropRegions() {
  Regions.clear();
  RegionMemory.clear();
  for (View &V : Views)
    V.Region = NoRegion;
  for (Segment &S : Segments)
    S.Region = NoRegion;
}

AccessPtr &Plan::add(const MemoryPtr &M, Deed Does, Extent Bounds) {
  return Accesses
      .emplace_back(M, std::make_shared<Access>(Access{Does, Bounds}))
      .second;
}

bool shouldMeasure(Tracker &State, const Launch &L, const Memory &M,
                   Deed Does) {
  constexpr unsigned MeasuredLaunches = 8;
  if (!State.wants(Rule::StreamRace) || !State.Order.sawSeveralStreams())
    return false;
  const Lessons &Past = State.lessonsOf(L.Code);
  return Past.Launches < MeasuredLaunches || Past.AlwaysMeasured ||
         isContended(State.Order, M, L.Stream,
                     Does == Deed::Write ? Deed::Fetch : Deed::Write);
}

} // namespace ttidy::sanitizer
