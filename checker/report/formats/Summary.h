// What a run covered and what it missed, for standard error.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FORMATS_SUMMARY_H
#define TEXTURE_TIDY_CHECKER_REPORT_FORMATS_SUMMARY_H

#include "checker/report/Report.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"

namespace ttidy {

enum class Verbosity {
  Quiet,   ///< Only failures, and what was unchecked without a warning.
  Normal,  ///< Also the counts.
  Verbose, ///< Also every obstacle, limit, untraced fetch and dead kernel.
};

void printSummary(const Report &Outcome, Verbosity Detail,
                  llvm::StringRef Folder, llvm::raw_ostream &OS);

void printError(llvm::StringRef Message, llvm::raw_ostream &OS);

} // namespace ttidy

#endif
