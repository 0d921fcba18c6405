// Whether a finding that a run lacks has gone, or only went unseen.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FILTERS_ABSENCE_H
#define TEXTURE_TIDY_CHECKER_REPORT_FILTERS_ABSENCE_H

#include "checker/report/Report.h"
#include "checker/report/SourceCache.h"
#include "llvm/ADT/StringMap.h"

namespace ttidy {

class Absence {
public:
  Absence(const Report &Outcome, SourceCache &Sources);

  /// True if the key's code is no longer in File, or was checked there.
  bool hasGone(const FindingKey &Key, const std::string &File);

private:
  using Lines = std::set<uint32_t>;

  struct FileFacts {
    /// The statements that begin with one of Initials.
    llvm::StringMap<Lines> ByCode;
    std::set<char> Initials;
    Lines Launches, OpenLaunches, Obstacles;
    bool LeavesLaunchOpen = false;
  };

  const Lines &linesWith(llvm::StringRef Code, const std::string &File);

  const Report &Outcome;
  SourceCache &Sources;
  std::map<std::string, FileFacts> Files;
  bool HasOpenLaunch = false;
};

} // namespace ttidy

#endif
