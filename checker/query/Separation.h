// Proofs that accesses stay apart, for all threads and all sizes.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_SEPARATION_H
#define TEXTURE_TIDY_CHECKER_QUERY_SEPARATION_H

#include "checker/query/ThreadSampler.h"

namespace ttidy::analysis {

/// Whether \p Value, which may differ between the threads of \p In, is at most
/// 0 for all that pass \p Guard.
bool isNeverPositive(Algebra &Terms, Term Value, const Launch &In,
                     Condition Guard);

/// By their ranges, their strides, or their rows or layers of an array. With
/// \p CountUp, their unknown indices are not negative.
bool areApart(Algebra &Terms, Condition When, const GuardedAccess &Write,
              const GuardedAccess &Read, bool CountUp);

/// \p Offset with 0 for each index that comes from data.
Term withoutData(Algebra &Terms, Term Offset);

} // namespace ttidy::analysis

#endif
