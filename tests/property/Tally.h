// Counts how the programs of a run came out.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_TALLY_H
#define TEXTURE_TIDY_TESTS_PROPERTY_TALLY_H

#include "tests/property/Outcome.h"
#include <ostream>

namespace ttidy::test {

struct LaunchCounts {
  unsigned All = 0;
  unsigned Unchecked = 0;
};

/// Each program is counted once, under the first of these that fits it.
struct Tally {
  unsigned Failed = 0;
  unsigned KnownMisses = 0;
  unsigned FaultUnchecked = 0;
  unsigned FaultsReported = 0;
  unsigned RequireNothing = 0; ///< No launch, or either answer is accepted.
  unsigned HarmlessUnchecked = 0;
  unsigned HarmlessClean = 0;

  LaunchCounts InFullView;
  LaunchCounts OpaqueOrPastBound;

  void add(const Program &P, const Outcome &Said);
};

std::ostream &operator<<(std::ostream &Out, const Tally &T);

} // namespace ttidy::test

#endif
