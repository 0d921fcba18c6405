// Chooses where runs start, so that programs and libraries alike are covered,
// and spreads them over threads.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_SCHEDULE_H
#define TEXTURE_TIDY_CHECKER_CHECK_SCHEDULE_H

#include "checker/check/RunEntry.h"

namespace ttidy::analysis {

struct Exploration {
  std::vector<rules::Diagnostic> Findings;
  Coverage Seen;
  std::vector<FetchView> Views;
};

/// Runs each `main`, and each function that nothing calls. Then it widens from
/// the launches that those leave unchecked, and from the exported functions,
/// to their callers. Last come the kernels that nothing launches.
Exploration explore(llvm::ArrayRef<const ir::Module *> Modules,
                    const Settings &Chosen, unsigned Jobs,
                    const RunCache &Earlier);

} // namespace ttidy::analysis

#endif
