// A git revision -> the findings that it had. Its files stand in for today's in
// memory, so flags, generated files and the cache serve both.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_EARLIERFINDINGS_H
#define TEXTURE_TIDY_CHECKER_TOOL_EARLIERFINDINGS_H

#include "checker/report/filters/Baseline.h"
#include "checker/report/filters/Revision.h"
#include "checker/tool/Scope.h"

namespace ttidy::tool {

/// \p Today says which files are read.
llvm::Expected<Baseline> findingsIn(const Revision &Earlier, Scope &Checked,
                                    llvm::StringRef Root, const Report &Today);

} // namespace ttidy::tool

#endif
