// Runs a program on concrete values and says what the checker owes for it. It
// shares no code with the checker.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_SIMULATION_H
#define TEXTURE_TIDY_TESTS_PROPERTY_SIMULATION_H

#include "tests/property/Program.h"
#include "tests/property/Threads.h"
#include <map>
#include <set>
#include <string>
#include <utility>

namespace ttidy::test {

/// The site of a launch, and a rule.
using Finding = std::pair<unsigned, std::string>;
using Findings = std::set<Finding>;

struct Expectation {
  /// Any other finding is a false alarm.
  Findings Allowed;
  /// The faulty launches, by site. One finding of each set must be printed. A
  /// set has several where they share a cause, since those are merged.
  std::map<unsigned, std::set<Findings>> Required;
  /// Faulty launches of a kind that the checker is known to call clean.
  std::set<unsigned> KnownMisses;
  /// Launches that fetch and store one buffer at an opaque index. The rule
  /// says that these "may" be faulty, whatever the index turns out to be.
  std::set<unsigned> Undecidable;
  /// Distinct pairs of a step and a rule.
  size_t FaultCount = 0;
};

/// By kernel and arguments; it holds while a program's kernels stay the same.
using Footprints = std::map<std::pair<unsigned, Arguments>, Footprint>;

/// None if the program errs in a way that no rule covers, as by a double free.
std::optional<Expectation> simulate(const Program &P, Footprints &Known);
std::optional<Expectation> simulate(const Program &P);

} // namespace ttidy::test

#endif
