// Foresees which findings clang-tidy will show. It filters only after a check
// has spoken, which is too late for merging.
#ifndef TEXTURE_TIDY_CHECKER_PLUGIN_TIDYFILTERS_H
#define TEXTURE_TIDY_CHECKER_PLUGIN_TIDYFILTERS_H

#include "checker/report/Report.h"

namespace clang {
class SourceLocation;
class SourceManager;
namespace tidy {
class ClangTidyContext;
} // namespace tidy
} // namespace clang

namespace ttidy::plugin {

/// The start of the main file if Where is not in the unit.
clang::SourceLocation locate(const Place &Where,
                             const clang::SourceManager &Sources);

/// Merges the findings that pass the comments and the line and header filters.
/// The others stay, for clang-tidy to drop and count.
std::vector<ReportedFinding> mergeShown(std::vector<ReportedFinding> Findings,
                                        const clang::tidy::ClangTidyContext &,
                                        const clang::SourceManager &Sources);

} // namespace ttidy::plugin

#endif
