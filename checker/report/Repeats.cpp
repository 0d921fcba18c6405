#include "checker/report/Repeats.h"
#include <set>

namespace ttidy {

void markRepeats(std::vector<ReportedFinding> &Findings) {
  // A warning never stands for an error, which would change the exit status.
  std::set<std::pair<bool, std::string>> Seen;
  for (ReportedFinding &F : Findings) {
    F.IsRepeat = false;
    for (const std::string &Cause : std::set(F.Causes.begin(), F.Causes.end()))
      F.IsRepeat |= !Seen.emplace(F.IsError, Cause).second;
  }
}

void mergeRepeats(std::vector<ReportedFinding> &Findings) {
  markRepeats(Findings);
  std::erase_if(Findings, [](const ReportedFinding &F) { return F.IsRepeat; });
}

} // namespace ttidy
