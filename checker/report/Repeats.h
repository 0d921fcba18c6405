// Findings with one cause -> one finding.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_REPEATS_H
#define TEXTURE_TIDY_CHECKER_REPORT_REPEATS_H

#include "checker/report/Report.h"

namespace ttidy {

/// Sets IsRepeat on each finding that would be merged into another.
void markRepeats(std::vector<ReportedFinding> &Findings);

/// Keeps the first finding of each cause. This comes after every filter, lest
/// an accepted finding hide a new one.
void mergeRepeats(std::vector<ReportedFinding> &Findings);

} // namespace ttidy

#endif
