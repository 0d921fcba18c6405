// The textures and memory that a launch of a kernel with PTX may use.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_REACH_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_REACH_H

#include "runtime-check/model/Plan.h"
#include "runtime-check/model/PredictedTarget.h"

namespace ttidy::sanitizer {

struct Reach {
  Reachable Stored, Fetched, ReadOnly;
  std::vector<PredictedTarget> Targets; ///< By site.
  std::map<uint64_t, TexturePtr> Used;  ///< By the key of its view.
  unsigned NarrowestLoad = 16;          ///< Of the read-only ones, in bytes.
  bool UsesHandles = false;
};

/// Also enters in P what the launch reads, and the handles that it can't use.
Reach findReach(Tracker &State, const Launch &L, Plan &P);

} // namespace ttidy::sanitizer

#endif
