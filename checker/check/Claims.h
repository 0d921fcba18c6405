// Holds the verdicts against the text. What the ledger lists and the parse has
// lost is unchecked, and so is a kernel that is not known to fetch nothing.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_CLAIMS_H
#define TEXTURE_TIDY_CHECKER_CHECK_CLAIMS_H

#include "checker/program/Program.h"
#include "llvm/ADT/MapVector.h"

namespace ttidy::analysis {

/// Each module, with the program as seen from it.
using Programs = llvm::MapVector<const ir::Module *, const Program *>;

void addUnclaimed(const Programs &All, Coverage &Seen);

} // namespace ttidy::analysis

#endif
