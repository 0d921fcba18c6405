// Compares two accesses by trying their threads.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_MEETING_H
#define TEXTURE_TIDY_CHECKER_QUERY_MEETING_H

#include "checker/query/Overlap.h"
#include "checker/query/ThreadSampler.h"

namespace ttidy::analysis {

/// Samples threads first. If none meet and all sizes are known, it tries all of
/// them, and takes their number from \p InstancesLeft.
Overlap overlapByTrying(Algebra &Terms, Condition When,
                        const GuardedAccess &Write, const GuardedAccess &Read,
                        int64_t &InstancesLeft);

} // namespace ttidy::analysis

#endif
