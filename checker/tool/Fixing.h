// Findings -> their fixes -> the files that `--fix` writes.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_FIXING_H
#define TEXTURE_TIDY_CHECKER_TOOL_FIXING_H

#include "checker/report/Changes.h"
#include "checker/report/OutputFile.h"
#include "checker/tool/CommandLine.h"
#include "checker/tool/Scope.h"

namespace ttidy::tool {

/// Gives each finding its Repair, if it has one that lies in files that may be
/// written and that passes `verifyFixes`.
llvm::Error planFixes(const CommandLine &Call, Scope &Checked,
                      llvm::StringRef Root, Report &Outcome,
                      SourceCache &Sources);

/// The files as \p Chosen leaves them.
std::vector<OutputFile> fixedFiles(const Selection &Chosen,
                                   SourceCache &Sources);

/// Fails if a file that \p Chosen edits is no longer the one that was checked.
llvm::Error verifyUnchanged(const Selection &Chosen, const Report &Outcome,
                            SourceCache &Sources);

/// What was fixed, and what was left out.
void printFixSummary(const CommandLine &Call, const Selection &Chosen,
                     const Report &Outcome, llvm::raw_ostream &OS);

} // namespace ttidy::tool

#endif
