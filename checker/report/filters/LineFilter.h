// The lines that `--line-filter` confines a report to.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FILTERS_LINEFILTER_H
#define TEXTURE_TIDY_CHECKER_REPORT_FILTERS_LINEFILTER_H

#include "checker/base/Finding.h"
#include "checker/report/SourceCache.h"

namespace ttidy {

struct LineRange {
  uint32_t First = 1;
  uint32_t Last = UINT32_MAX;
};

using LineRanges = std::vector<LineRange>;

/// An entry of clang-tidy's `--line-filter`.
struct FileLines {
  std::string Name; ///< The last components of a path.
  LineRanges Lines;
};

/// Whether one of the lines holds part of the statement at one of the places.
bool touches(llvm::ArrayRef<Place> Places, SourceCache &Sources,
             llvm::ArrayRef<FileLines> Filter);

} // namespace ttidy

#endif
