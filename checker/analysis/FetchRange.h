// How far the threads of a launch fetch.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_FETCHRANGE_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_FETCHRANGE_H

#include "checker/analysis/Trace.h"

namespace ttidy::analysis {

/// Whether \p Fetch goes well past the \p Size bytes from \p Start on. A
/// stencil's halo and the idle threads of a last block go past them harmlessly.
/// Tests of data in the fetch's guard are taken to pass.
bool fetchesWellPast(Algebra &Terms, const Launch &In, const Access &Fetch,
                     Term Start, Term Size);

} // namespace ttidy::analysis

#endif
