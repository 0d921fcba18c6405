#include "tests/property/Tally.h"
#include <algorithm>

namespace ttidy::test {

void Tally::add(const Program &P, const Outcome &Said) {
  Expectation Owed = *simulate(P);
  bool MayBeUnchecked = mayBeUnchecked(P);
  unsigned Unchecked = 0;
  bool HasUncheckedFault = false;
  for (auto [Site, Given] : Said.Verdicts)
    if (Given == Verdict::Unchecked) {
      ++Unchecked;
      HasUncheckedFault |= Owed.Required.contains(Site);
    }
  LaunchCounts &Launches = MayBeUnchecked ? OpaqueOrPastBound : InFullView;
  Launches.All += Said.Verdicts.size();
  Launches.Unchecked += Unchecked;

  if (!objection(Owed, Said, MayBeUnchecked).empty())
    ++Failed;
  else if (std::ranges::any_of(Owed.KnownMisses, [&](unsigned Site) {
             return Said.at(Site) == Verdict::Clean;
           }))
    ++KnownMisses;
  else if (HasUncheckedFault)
    ++FaultUnchecked;
  else if (!Owed.Required.empty())
    ++FaultsReported;
  else if (Said.Verdicts.empty() || !Owed.Allowed.empty() ||
           !Owed.Undecidable.empty())
    ++RequireNothing;
  else
    ++(Unchecked ? HarmlessUnchecked : HarmlessClean);
}

std::ostream &operator<<(std::ostream &Out, const Tally &T) {
  return Out << "Programs that agree: " << T.FaultsReported << " faulty, "
             << T.HarmlessClean << " clean\n"
             << "With an unchecked launch: " << T.FaultUnchecked << " faulty, "
             << T.HarmlessUnchecked << " harmless\n"
             << "Others: " << T.RequireNothing << " require nothing, "
             << T.KnownMisses << " known misses, " << T.Failed << " failed\n"
             << "Unchecked launches: " << T.InFullView.Unchecked << " of "
             << T.InFullView.All << " in full view, "
             << T.OpaqueOrPastBound.Unchecked << " of "
             << T.OpaqueOrPastBound.All
             << " with an opaque call or past a bound\n";
}

} // namespace ttidy::test
