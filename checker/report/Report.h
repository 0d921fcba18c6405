// The outcome of a whole run, which every form of output is written from.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_REPORT_H
#define TEXTURE_TIDY_CHECKER_REPORT_REPORT_H

#include "checker/report/Finding.h"
#include <string>
#include <vector>

namespace ttidy {

struct ReportedFinding : Finding {
  bool IsError = false; ///< Promoted by `--warnings-as-errors`.
};

/// An input that could not be read or analysed at all.
struct Failure {
  std::string Path;
  std::string Reason;
};

/// What kept part of the code from the analysis.
struct Gaps {
  unsigned IncompleteFiles = 0;
  std::vector<Note> InactiveCode;   ///< The message is the condition.
  std::vector<Note> MissingHeaders; ///< The message is the header.
  std::vector<Note> CompileErrors;
};

struct Report {
  std::vector<ReportedFinding> Findings; ///< Sorted.
  unsigned Files = 0;                    ///< Those that were analysed.
  unsigned Suppressed = 0;
  Coverage Seen;
  Gaps Missed;
  std::vector<Failure> Failures;
  /// Suppression blocks that lack their other end.
  std::vector<Place> UnpairedSuppressions;
};

} // namespace ttidy

#endif
