// What the fetches of a launch see, in words that name no place in the source,
// so that the analyses of a program before and after an edit can be compared.
#ifndef TEXTURE_TIDY_CHECKER_BASE_FETCHVIEW_H
#define TEXTURE_TIDY_CHECKER_BASE_FETCHVIEW_H

#include "checker/base/Finding.h"

namespace ttidy {

/// One fetch or surface access, in one execution of a launch.
struct FetchView {
  /// Equal only for the same step of two runs that went the same way.
  std::string Step;
  Place Launch;
  std::string Kernel;
  /// Each lists what it is on some path, and is empty if it is not known.
  std::string Memory, Format, Sampler;
  auto operator<=>(const FetchView &) const = default;
};

} // namespace ttidy

#endif
