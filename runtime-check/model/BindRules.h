// Faults that a binding has whether or not it is fetched.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_BINDRULES_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_BINDRULES_H

#include "runtime-check/model/Resources.h"

namespace ttidy::sanitizer {

/// At most one finding, for the first cause. It stands at the bind.
std::optional<Finding> judgeBind(const Texture &T, bool Accepted, bool OnHost,
                                 const CudaLimits &Limits);

// The caller says where these stand.

std::optional<Finding> judgeRefusedSampler(const Texture &T);
/// Axes is the number of coordinates that it is fetched with.
std::optional<Finding> judgeIgnoredSampler(const Texture &T, unsigned Axes);

} // namespace ttidy::sanitizer

#endif
