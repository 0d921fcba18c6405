// The end of a migration's run: what is left to do by hand.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_PORTINGLIST_H
#define TEXTURE_TIDY_CHECKER_TOOL_PORTINGLIST_H

#include "checker/report/Changes.h"
#include "checker/tool/Scope.h"

namespace ttidy::tool {

/// The lines are those of the files as \p Chosen leaves them. Prints nothing
/// unless the run has met a reference.
void printPortingList(const Scope &Checked, llvm::StringRef Root,
                      const Selection &Chosen, const Report &Outcome,
                      SourceCache &Sources, llvm::raw_ostream &OS);

} // namespace ttidy::tool

#endif
