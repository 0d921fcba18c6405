// Turns what the device recorded about a launch into findings.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_VERDICT_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_VERDICT_H

#include "runtime-check/model/Plan.h"

namespace ttidy::sanitizer {

struct Outcome {
  std::vector<Usage> Usages;
  std::vector<Region> Regions; ///< Those of the plan, with their incidents.
  std::vector<std::optional<Extent>> Changes; ///< For each watch.
  std::vector<Gauge> Gauges;
  bool Overflowed = false;
  bool Strayed = false;    ///< A light copy left where it was expected.
  bool WasRefused = false; ///< By the driver, so it is no launch at all.
  std::string Shortfall;   ///< Why this is not all, if so.
};

/// A launch from the time that it is queued until its verdict.
struct QueuedLaunch {
  Launch L;
  std::shared_ptr<Plan> Planned;
  Moment When;
  uint64_t TimingPoints = 0; ///< Those before it.
  std::shared_ptr<Account> Counted;
  /// If set, it ran as it is, since it is sure to do what that launch did.
  std::shared_ptr<const QueuedLaunch> SameAs;
  Outcome Result;
  bool HasResult = false;
  const Plan &P = *Planned;
};

/// When is the launch's place in its stream.
std::shared_ptr<QueuedLaunch>
queueLaunch(Tracker &State, Launch L, std::shared_ptr<Plan> P, Moment When,
            std::shared_ptr<const QueuedLaunch> SameAs = nullptr);

/// The verdict follows when all earlier launches have theirs.
void finishLaunch(Tracker &State, QueuedLaunch &Q, Outcome Result);

} // namespace ttidy::sanitizer

#endif
