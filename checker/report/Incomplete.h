// Obstacles and unchecked launches -> `[analysis-incomplete]` findings.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_INCOMPLETE_H
#define TEXTURE_TIDY_CHECKER_REPORT_INCOMPLETE_H

#include "checker/ir/IR.h"
#include "checker/report/Report.h"
#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace ttidy {

/// Every obstacle, whether or not it bears on texture code.
Gaps listGaps(llvm::ArrayRef<const ir::Module *> Modules);

/// One finding for each obstacle that may bear on texture code and for each
/// launch with a reason, so that each is accepted on its own; `mergeRepeats`
/// leaves one for each cause. Adds to Seen the inactive launches, and the
/// obstacles behind its reasons.
std::vector<ReportedFinding>
describeIncomplete(llvm::ArrayRef<const ir::Module *> Modules, Coverage &Seen);

} // namespace ttidy

#endif
