// Whether two accesses to one object can meet, and in which threads.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_OVERLAP_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_OVERLAP_H

#include "checker/analysis/Trace.h"

namespace ttidy::analysis {

/// From harmless to worst.
enum class Overlap : uint8_t {
  Disjoint,
  OwnElement,    ///< A thread reads what only it writes, later.
  Undecided,     ///< The indices depend on what we don't know.
  OwnStoreFirst, ///< A thread reads what it wrote before.
  OtherThread,
};

/// \p When is a condition on the host, under which both accesses happen. In two
/// launches no thread is the same.
Overlap overlapOf(Algebra &Terms, Condition When, const Launch &Writer,
                  const Access &Write, const Launch &Reader,
                  const Access &Read);

/// The same for an access and the bytes from \p Start on; \p Size may be null.
Overlap overlapOf(Algebra &Terms, Condition When, const Launch &In,
                  const Access &Touch, Term Start, Term Size);

} // namespace ttidy::analysis

#endif
