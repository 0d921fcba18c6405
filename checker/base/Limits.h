// The bounds of Limits.def, as numbers and as values that a reason can name.
#ifndef TEXTURE_TIDY_CHECKER_BASE_LIMITS_H
#define TEXTURE_TIDY_CHECKER_BASE_LIMITS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace ttidy::analysis {

namespace limit {
#define LIMIT(NAME, VALUE, ...) inline constexpr int64_t NAME = VALUE;
#include "checker/base/Limits.def"
} // namespace limit

enum class Limit : uint8_t {
#define LIMIT(NAME, ...) NAME,
#include "checker/base/Limits.def"
};

struct LimitInfo {
  enum Effect : uint8_t { Stops, Widens, Coarsens };
  int64_t Value = 0;
  Effect WhenReached = Stops;
  llvm::StringRef Counts;
};

inline constexpr LimitInfo AllLimits[] = {
#define LIMIT(NAME, VALUE, EFFECT, COUNTS) {VALUE, LimitInfo::EFFECT, COUNTS},
#include "checker/base/Limits.def"
};

constexpr const LimitInfo &infoOf(Limit Which) {
  return AllLimits[static_cast<size_t>(Which)];
}

} // namespace ttidy::analysis

#endif
