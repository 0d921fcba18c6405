// A plan -> a summary of each file that its units may read. Nothing is parsed.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_SCAN_SCAN_H
#define TEXTURE_TIDY_CHECKER_DRIVER_SCAN_SCAN_H

#include "checker/driver/inputs/Plan.h"
#include "checker/source/Summary.h"
#include "llvm/ADT/StringMap.h"

namespace ttidy::driver {

struct ScannedUnit {
  const Unit *Source = nullptr;
  /// Its own file comes first. The macros of its flags count as one more.
  std::vector<const source::Summary *> Files;
  bool LacksHeader = false;
  /// Whether a launch of its own may need a verdict.
  bool IsTextured = false;
};

struct Scan {
  llvm::StringMap<source::Summary> Files; ///< By their paths.
  llvm::StringMap<source::Summary> Flags; ///< By the macros that they define.
  std::vector<ScannedUnit> Sources, Headers;
};

Scan scan(const Plan &Work);

} // namespace ttidy::driver

#endif
