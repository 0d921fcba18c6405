// The sanitizer's JSON reports -> what ran, at places in today's sources.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_RUNS_GPURUNS_H
#define TEXTURE_TIDY_CHECKER_REPORT_RUNS_GPURUNS_H

#include "checker/report/Report.h"
#include "checker/report/SourceCache.h"

namespace ttidy {

struct GpuRuns {
  /// One kernel at one launch site.
  struct Site {
    Place Where; ///< Empty if it lies outside the project, or is not known.
    std::string Kernel;
    bool IsChecked = false; ///< Each time that it ran.
  };
  struct Fault {
    Finding Seen;             ///< Its place may be empty, like a site's.
    std::vector<Place> Stack; ///< The frames that lie in the project.
    std::string Kernel;
  };

  std::vector<Site> Sites;
  std::vector<Fault> Faults;
  std::set<std::string> Files; ///< Those that are known to be unchanged.

  /// Adds a report, unless it was made from other sources than those under
  /// \p Root, or without one of \p Rules. The error doesn't name the report.
  llvm::Error read(llvm::StringRef Path, llvm::StringRef Root,
                   llvm::ArrayRef<llvm::StringRef> Rules, SourceCache &Sources);
};

} // namespace ttidy

#endif
