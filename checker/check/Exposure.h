// Which of a run's objects a caller can reach between two calls.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_EXPOSURE_H
#define TEXTURE_TIDY_CHECKER_CHECK_EXPOSURE_H

#include "checker/exec/Machine.h"
#include "checker/program/Footprint.h"

namespace ttidy::analysis {

/// Sets each object's Access. \p PrivacyOf is asked about private fields and
/// static variables.
void markExposure(Machine &State,
                  llvm::function_ref<Privacy(ir::NameId)> PrivacyOf);

} // namespace ttidy::analysis

#endif
