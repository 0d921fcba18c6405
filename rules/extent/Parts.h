// The parts of texture-extent that need no launch.
#ifndef TEXTURE_TIDY_RULES_EXTENT_PARTS_H
#define TEXTURE_TIDY_RULES_EXTENT_PARTS_H

#include "rules/support/Inspection.h"

namespace ttidy::analysis::rules {

/// Sizes past the hardware's limits.
void checkLimits(Inspection &Run, const Binding &Bound);
void checkArrayLimits(Inspection &Run);

/// Copies that don't fit their array or their pitch, or are in the wrong unit.
void checkCopySizes(Inspection &Run);

} // namespace ttidy::analysis::rules

#endif
