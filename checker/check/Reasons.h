// Words for why a launch was not checked, and for what to do about it.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_REASONS_H
#define TEXTURE_TIDY_CHECKER_CHECK_REASONS_H

#include "checker/query/OpenQueries.h"

namespace ttidy::analysis {

/// \p Launched stands in for a place that the doubt lacks; it may be null if
/// the doubt has one.
Reason reasonFor(const OpenQuery &Open, const Site *Launched);
/// Makes \p Launch unchecked, unless it has a finding. One place gives one
/// reason.
void addReason(LaunchVerdict &Launch, Reason Why);
/// For the list of places where the analysis gave up.
Note describeLimit(const UnknownReason &Hit);
/// Why a fetch was not traced to its memory.
llvm::StringRef whyUntraced(const Access &Fetch);

} // namespace ttidy::analysis

#endif
