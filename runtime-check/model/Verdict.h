// Turns what the device recorded about a launch into findings.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_VERDICT_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_VERDICT_H

#include "runtime-check/model/Plan.h"

namespace ttidy::sanitizer {

struct Outcome {
  std::vector<Usage> Usages;
  std::vector<Region> Regions; ///< Those of the plan, with their incidents.
  std::vector<std::optional<Extent>> Changes; ///< For each watch.
  bool Overflowed = false;
  bool Strayed = false;    ///< A light copy left where it was expected.
  bool WasRefused = false; ///< By the driver, so it is no launch at all.
  std::string Shortfall;   ///< Why this is not all, if so.
};

/// A launch from the time that it is queued until its verdict.
struct QueuedLaunch {
  Launch L;
  Plan P;
  Moment When;
  std::shared_ptr<Account> Counted;
  Outcome Result;
  bool HasResult = false;
};

/// When is the launch's place in its stream.
std::shared_ptr<QueuedLaunch> queueLaunch(Tracker &State, Launch L, Plan P,
                                          Moment When);

/// The verdict follows when all earlier launches have theirs.
void finishLaunch(Tracker &State, QueuedLaunch &Q, Outcome Result);

/// Whether the same launch would be cleared again, unless something else
/// happens first.
bool isRoutine(const Tracker &State, const QueuedLaunch &Q);

/// Enters such a launch once more, which is much cheaper than planning it.
void repeatLaunch(Tracker &State, const QueuedLaunch &Q);

} // namespace ttidy::sanitizer

#endif
