// What a launch can take over from an earlier one that it repeats.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_REPEATS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_REPEATS_H

#include "runtime-check/model/Verdict.h"

namespace ttidy::sanitizer {

/// Whether the same launch would be cleared again, unless something else
/// happens first.
bool isRoutine(const Tracker &State, const QueuedLaunch &Q);
/// Enters such a launch once more, which is much cheaper than planning it.
void repeatLaunch(Tracker &State, const QueuedLaunch &Q);

/// Names the launch in KernelHistory::Observed. Empty unless its arguments
/// decide all that its copy records.
std::string observationKey(const Launch &L, const Plan &P);
/// Null if there is none with a whole result, now or to come.
std::shared_ptr<const QueuedLaunch>
findObservation(Tracker &State, const Launch &L, const std::string &Key);
void keepObservation(Tracker &State, std::string Key,
                     const std::shared_ptr<const QueuedLaunch> &Q);

/// As planLaunch, but a kernel that may use any of many textures keeps its plan
/// while nothing changes.
std::shared_ptr<Plan> planOrReuse(Tracker &State, const Launch &L);
/// Whether the verdict on a launch with such a plan is sure to be the last one.
bool repeatsQuietVerdict(const Tracker &State, const QueuedLaunch &Q);
void noteVerdict(Tracker &State, const QueuedLaunch &Q, bool WasQuiet);

} // namespace ttidy::sanitizer

#endif
