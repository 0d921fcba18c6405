// Finds the programs that can hold a hazard, before anything is parsed.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_SCAN_SELECTION_H
#define TEXTURE_TIDY_CHECKER_DRIVER_SCAN_SELECTION_H

#include "checker/driver/inputs/Plan.h"
#include "checker/source/Includes.h"

namespace ttidy::driver {

/// The part of \p Work that uses a texture or that the user named, with the
/// programs that call it and all that these call.
Plan selectTextured(const Plan &Work, const Request &Asked);

/// The same for the programs that hold one of \p Files, with textures or not.
Plan selectAround(const Plan &Work, llvm::ArrayRef<std::string> Files);

/// One for each of its sources and headers.
std::vector<source::SearchPath> searchPathsOf(const Plan &Work);

} // namespace ttidy::driver

#endif
