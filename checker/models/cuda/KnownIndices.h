// Indices that a kernel reads from a table which the host has filled.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_CUDA_KNOWNINDICES_H
#define TEXTURE_TIDY_CHECKER_MODELS_CUDA_KNOWNINDICES_H

#include "checker/exec/Machine.h"

namespace ttidy::analysis::models {

/// Sets Access::FirstTexel. This needs memory as it is at the launch.
void findKnownIndices(Machine &State, Launch &Running);

} // namespace ttidy::analysis::models

#endif
