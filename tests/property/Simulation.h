// Runs a program on concrete values and says what the checker owes for it. It
// shares no code with the checker.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_SIMULATION_H
#define TEXTURE_TIDY_TESTS_PROPERTY_SIMULATION_H

#include "tests/property/Program.h"
#include <set>
#include <string>
#include <utility>

namespace ttidy::test {

/// The id of a launch, and a rule.
using Verdict = std::pair<unsigned, std::string>;
using Verdicts = std::set<Verdict>;

struct Expectation {
  /// Any other finding is a false alarm.
  Verdicts Allowed;
  /// One of each set must be reported. A set has several members where they
  /// share a cause, since one cause gives one finding.
  std::set<Verdicts> Required;

  /// Empty if Found is right.
  std::string objection(const Verdicts &Found) const;
};

/// None if the program errs in a way that no rule covers, as by a double free.
std::optional<Expectation> simulate(const Program &P);

std::string describe(const Verdicts &Set);

} // namespace ttidy::test

#endif
