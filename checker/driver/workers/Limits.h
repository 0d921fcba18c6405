// What one file may cost before it is given up.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_LIMITS_H
#define TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_LIMITS_H

#include "llvm/Support/Error.h"
#include <cstdint>

namespace ttidy::driver {

inline constexpr llvm::StringLiteral TimeVariable = "TEXTURE_TIDY_TIME_LIMIT";
inline constexpr llvm::StringLiteral MemoryVariable =
    "TEXTURE_TIDY_MEMORY_LIMIT";

struct Limits {
  uint64_t Seconds = 60; ///< Of processor time.
  uint64_t Mebibytes = 4096;

  /// The defaults, changed by the two variables.
  static llvm::Expected<Limits> fromEnvironment();
};

} // namespace ttidy::driver

#endif
