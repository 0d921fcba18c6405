// Tries fixes in memory, and takes back those that don't hold.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_VERIFICATION_H
#define TEXTURE_TIDY_CHECKER_TOOL_VERIFICATION_H

#include "checker/report/SourceCache.h"
#include "checker/tool/Scope.h"

namespace ttidy::tool {

/// Leaves only edits that were analysed and met no objection; the other fixes
/// get a WhyUnfixed. What `selectFixes` then takes, with or without the
/// suggestions, has passed as a whole.
llvm::Error verifyFixes(const Scope &Checked,
                        llvm::MutableArrayRef<ReportedFinding> Findings,
                        SourceCache &Sources);

} // namespace ttidy::tool

#endif
