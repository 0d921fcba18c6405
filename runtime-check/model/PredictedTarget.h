// Where a launch's arguments say that its stores and loads will go.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_PREDICTEDTARGET_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_PREDICTEDTARGET_H

#include "runtime-check/model/Tracker.h"

namespace ttidy::sanitizer {

struct ById {
  bool operator()(const MemoryPtr &A, const MemoryPtr &B) const {
    return A->Id < B->Id;
  }
};

/// The memory that some sites may reach.
struct Reachable {
  /// With the addresses at which their accesses probably start.
  std::map<MemoryPtr, std::set<uint64_t>, ById> Known;
  bool Anything = false;

  bool has(const MemoryPtr &M) const {
    return Known.contains(M) || (Anything && !M->Array);
  }
  std::set<uint64_t> startsIn(const MemoryPtr &M) const {
    const auto Found = Known.find(M);
    return Found == Known.end() ? std::set<uint64_t>() : Found->second;
  }
  bool empty() const { return Known.empty() && !Anything; }
};

/// Where one site's accesses probably start.
struct PredictedTarget {
  std::optional<uint64_t>
      Start;                 ///< Unless there are several, or it is unknown.
  bool LeavesBuffer = false; ///< An offset leads out of its pointer's buffer.
};

/// Also adds what it may reach to Into.
PredictedTarget predictTarget(const Tracker &State, const Launch &L,
                              const Origins &From, const Terms &Offsets,
                              Reachable &Into);

} // namespace ttidy::sanitizer

#endif
