// Whether what a copy, a fill or a library writes is among what a launch
// fetches.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_COPYOVERLAP_H
#define TEXTURE_TIDY_CHECKER_QUERY_COPYOVERLAP_H

#include "checker/query/Queries.h"

namespace ttidy::analysis {

/// \p When is a condition on the host, under which both happen.
Overlap overlapOf(Queries &Run, Condition When, const Transfer &Write,
                  const Launch &In, const Access &Fetch);

} // namespace ttidy::analysis

#endif
