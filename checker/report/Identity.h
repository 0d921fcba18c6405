// Findings -> the keys and fingerprints by which later runs know them.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_IDENTITY_H
#define TEXTURE_TIDY_CHECKER_REPORT_IDENTITY_H

#include "checker/report/Report.h"
#include "checker/report/SourceCache.h"

namespace ttidy {

/// The code from a place to the end of its statement, or of the brackets that
/// hold it. For a preprocessor directive, its line.
struct Statement {
  std::string Code; ///< Without comments and white space; clipped if long.
  uint32_t LastLine = 0;
  /// Differs from Code after a macro that needs no semicolon, where it takes in
  /// the next statement. Fingerprints and the baselines of 0.1.0 are made of
  /// it.
  std::string CodeToSemicolon;
};

Statement statementAt(llvm::ArrayRef<llvm::StringRef> Lines, uint32_t Line,
                      uint32_t Column);

/// Sets each finding's keys and Fingerprint. Findings with one key are numbered
/// in their order, so call this before filtering by baseline or by line.
void identifyFindings(Report &Outcome, SourceCache &Sources,
                      llvm::StringRef Root);

} // namespace ttidy

#endif
