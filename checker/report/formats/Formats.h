// A report in the formats that other programs read.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FORMATS_FORMATS_H
#define TEXTURE_TIDY_CHECKER_REPORT_FORMATS_FORMATS_H

#include "checker/report/Report.h"
#include "checker/report/SourceCache.h"
#include "llvm/Support/raw_ostream.h"

namespace ttidy {

struct RuleDescription {
  llvm::StringRef Name;
  llvm::StringRef Summary;
  llvm::StringRef Page; ///< Markdown.
  bool OnByDefault = true;
};

struct FormatContext {
  SourceCache &Sources;
  llvm::StringRef Root; ///< Paths inside are written from here on.
  llvm::StringRef WorkingDirectory;
  llvm::StringRef MainFile;
  llvm::StringRef ToolVersion;
  std::vector<RuleDescription> Rules;
};

void printJSON(const Report &, const FormatContext &, llvm::raw_ostream &);
void printSARIF(const Report &, const FormatContext &, llvm::raw_ostream &);
/// GitHub Actions' workflow commands.
void printGitHub(const Report &, const FormatContext &, llvm::raw_ostream &);
/// GitLab's Code Quality report.
void printGitLab(const Report &, const FormatContext &, llvm::raw_ostream &);
/// One page, which needs nothing but itself.
void printHTML(const Report &, const FormatContext &, llvm::raw_ostream &);
/// The YAML of clang-tidy's `--export-fixes`.
void printFixes(const Report &, const FormatContext &, llvm::raw_ostream &);

/// \p Mild is the format's level for a fragile finding.
inline llvm::StringRef levelOf(const ReportedFinding &F,
                               llvm::StringRef Mild = "warning") {
  if (F.IsError)
    return "error";
  return F.IsFragile ? Mild : "warning";
}

} // namespace ttidy

#endif
