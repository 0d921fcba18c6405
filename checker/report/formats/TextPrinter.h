// Findings as Clang prints its diagnostics.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FORMATS_TEXTPRINTER_H
#define TEXTURE_TIDY_CHECKER_REPORT_FORMATS_TEXTPRINTER_H

#include "checker/report/Report.h"
#include "checker/report/SourceCache.h"
#include "llvm/Support/raw_ostream.h"

namespace ttidy {

/// Paths inside Folder are shown from there on. Uses colour if OS has it
/// enabled.
void printFindings(const Report &Outcome, SourceCache &Sources,
                   llvm::StringRef Folder, llvm::raw_ostream &OS);

} // namespace ttidy

#endif
