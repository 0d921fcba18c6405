// Syntax errors that come from a name whose declaration is missing, though
// Clang doesn't say so.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_MISPARSES_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_MISPARSES_H

#include "checker/frontend/parse/Parse.h"
#include "checker/frontend/repair/Guess.h"

namespace ttidy::frontend {

struct Misparse {
  llvm::StringRef Name;
  Shape As;
  /// The word before an annotation, which may be the annotation instead.
  llvm::StringRef Rival;
};

std::optional<Misparse> explainMisparse(const ParsedUnit &Unit,
                                        const CompileError &Error);

} // namespace ttidy::frontend

#endif
