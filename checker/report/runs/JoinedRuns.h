// The checker's report and the sanitizer's runs -> one report.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_RUNS_JOINEDRUNS_H
#define TEXTURE_TIDY_CHECKER_REPORT_RUNS_JOINEDRUNS_H

#include "checker/report/runs/GpuRuns.h"

namespace ttidy {

/// Confirms findings, adds those that only a run has, and settles the unchecked
/// launches that ran and were checked there.
void joinRuns(const GpuRuns &Runs, SourceCache &Sources, Report &Outcome);

} // namespace ttidy

#endif
