// A report -> standard output and the files that were asked for.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_OUTPUTS_H
#define TEXTURE_TIDY_CHECKER_TOOL_OUTPUTS_H

#include "checker/report/Changes.h"
#include "checker/report/SourceCache.h"
#include "checker/report/filters/Baseline.h"
#include "checker/tool/CommandLine.h"
#include "checker/tool/Scope.h"

namespace ttidy::tool {

/// Fails if an output can't be written, or would replace an input or another.
llvm::Error checkOutputs(const CommandLine &Call, const Scope &Checked);

/// Accepted is what `--write-baseline` gets, or null to leave that file alone.
/// The Chosen fixes are written along with the outputs, or not at all.
llvm::Error writeReport(const CommandLine &Call, const Scope &Checked,
                        llvm::StringRef Root, const Report &Outcome,
                        const Baseline *Accepted, const Selection &Chosen,
                        SourceCache &Sources);

} // namespace ttidy::tool

#endif
