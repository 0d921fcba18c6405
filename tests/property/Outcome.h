// What the checker said of one program, and whether that is right.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_OUTCOME_H
#define TEXTURE_TIDY_TESTS_PROPERTY_OUTCOME_H

#include "tests/property/Simulation.h"

namespace ttidy::test {

enum class Verdict { Clean, Unchecked, Faulty };

struct Outcome {
  Findings Printed;
  Findings Hedged;                      ///< Those of Printed that say "may".
  std::map<unsigned, Verdict> Verdicts; ///< By site.
  /// Launches with a question that stayed open, faulty ones among them.
  std::set<unsigned> Open;

  /// A launch that the report leaves out passes for clean.
  Verdict at(unsigned Site) const;
};

/// Whether P has an opaque call or exceeds a documented bound. Only then may a
/// faulty launch be unchecked.
bool mayBeUnchecked(const Program &P);

/// Empty if Said is right; else its kind, a colon and the details.
std::string objection(const Expectation &Owed, const Outcome &Said,
                      bool MayBeUnchecked);

std::string describe(const Outcome &Said);

} // namespace ttidy::test

#endif
