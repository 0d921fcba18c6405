// Finds what has moved under the textures that a launch fetches. This needs
// memory as it is at the launch, so it can't wait for the rules.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_CUDA_MOVEDPOINTERS_H
#define TEXTURE_TIDY_CHECKER_MODELS_CUDA_MOVEDPOINTERS_H

#include "checker/models/cuda/Textures.h"

namespace ttidy::analysis::models {

void findMovedPointers(Machine &State, const Textures &Known, Launch &Running);

} // namespace ttidy::analysis::models

#endif
