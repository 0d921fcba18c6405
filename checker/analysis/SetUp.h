// A library often binds in one function and launches in another. If just one
// function sets up what an entry fetches, a working caller calls that first.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_SETUP_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_SETUP_H

#include "checker/analysis/Summaries.h"

namespace ttidy::analysis {

/// The references whose binding or sampler a run had to take from its caller.
/// Null stands for any texture objects.
using WantedTextures = llvm::SmallSetVector<const ir::Global *, 4>;

WantedTextures findWantedTextures(const Trace &Run);

/// The calls that a caller would make, ending with \p Entry.
llvm::SmallVector<FunctionRef> withSetUp(Summaries &Code, FunctionRef Entry,
                                         const WantedTextures &Wanted,
                                         llvm::ArrayRef<FunctionRef> Binders);

} // namespace ttidy::analysis

#endif
