// What earlier launches of a kernel say about how to check its next one.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_KERNELHISTORY_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_KERNELHISTORY_H

#include "runtime-check/model/Resources.h"
#include <unordered_map>

namespace ttidy::sanitizer {

struct Plan;
struct QueuedLaunch;

struct KernelHistory {
  unsigned Launches = 0;       ///< Since work may overlap.
  bool FeedsTextures = false;  ///< Another stream has fetched what it wrote.
  bool AlwaysMeasured = false; ///< A verdict needed its bytes.
  bool BoxesFellShort =
      false;           ///< And more exactly than a ranged copy has them.
  bool Strays = false; ///< It left where its arguments pointed.
  /// The signatures of the full copies that found nothing, and whether their
  /// accesses stayed where they were expected.
  std::unordered_map<std::string, bool> Clean;
  unsigned AsExpected = 0, NotAsExpected = 0;
  /// Where its stores met its read-only loads, by Memory::Id.
  std::map<uint64_t, Extent> Meetings;
  /// Whether the writes of a launch with a large shadow kept clear of what it
  /// read, by Plan::Identity.
  enum class Distance : uint8_t { Unmeasured, Apart, Together };
  std::unordered_map<std::string, Distance> Distances;

  /// Checked launches, by all that decided what the device recorded.
  std::unordered_map<std::string, std::shared_ptr<const QueuedLaunch>> Observed;
  /// A plan with many textures, and what it was made from.
  std::shared_ptr<Plan> LargePlan;
  std::string LargePlanInputs;
  uint64_t LargePlanTick = 0;

  /// For each fetch with unnormalized coordinates: how often it was reported
  /// for staying below 1, until it goes further.
  struct Fractions {
    std::map<FindingId, uint64_t> Reported;
    bool WentFurther = false;
  };
  std::map<const Site *, Fractions> Coordinates;
};

} // namespace ttidy::sanitizer

#endif
