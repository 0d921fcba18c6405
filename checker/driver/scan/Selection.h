// Finds the programs that can hold a hazard, before anything is parsed.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_SCAN_SELECTION_H
#define TEXTURE_TIDY_CHECKER_DRIVER_SCAN_SELECTION_H

#include "checker/driver/inputs/Plan.h"
#include "checker/source/Includes.h"

namespace ttidy::driver {

class LinkGraph;

/// Scans once, for any number of questions. \p Work must outlive it.
class Selector {
public:
  explicit Selector(const Plan &Work);
  ~Selector();

  /// The part that uses a texture or that the user named, with the programs
  /// that call it and all that these call.
  Plan textured(const Request &Asked);
  /// The same for the programs that hold one of \p Files, with textures or not.
  Plan around(llvm::ArrayRef<std::string> Files);

private:
  const LinkGraph &graph();

  const Plan &Work;
  std::unique_ptr<LinkGraph> Scanned;
};

/// One for each of its sources and headers.
std::vector<source::SearchPath> searchPathsOf(const Plan &Work);

} // namespace ttidy::driver

#endif
