// Finds what has moved under the textures that a launch fetches. This needs
// memory as it is at the launch, so it can't wait for the rules.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_DRIFT_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_DRIFT_H

#include "checker/analysis/Machine.h"

namespace ttidy::analysis {

void findDrifts(Machine &State, Launch &Running);

} // namespace ttidy::analysis

#endif
