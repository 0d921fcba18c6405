// Whether a finding that a run lacks has gone, or only went unseen.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FILTERS_ABSENCE_H
#define TEXTURE_TIDY_CHECKER_REPORT_FILTERS_ABSENCE_H

#include "checker/report/Report.h"
#include "checker/report/SourceCache.h"

namespace ttidy {

/// True if the key's code is no longer in File, or was checked there.
bool hasGone(const FindingKey &Key, const std::string &File,
             const Report &Outcome, SourceCache &Sources);

} // namespace ttidy

#endif
