// A trace -> what each fetch in it sees.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_FETCHVIEWS_H
#define TEXTURE_TIDY_CHECKER_CHECK_FETCHVIEWS_H

#include "checker/base/FetchView.h"
#include "checker/trace/Trace.h"

namespace ttidy::analysis {

/// \p Entry are the functions that the run called, in order.
std::vector<FetchView>
viewsOf(const Trace &Events, llvm::ArrayRef<FunctionRef> Entry, Algebra &Terms);

/// A line for each, for contributors.
std::string toString(llvm::ArrayRef<FetchView> Views);

} // namespace ttidy::analysis

#endif
