// Edits for valid code that no option or declaration makes Clang accept.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PATCHES_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PATCHES_H

#include "checker/frontend/Parse.h"

namespace ttidy::frontend {

/// Returns whether the error is of such a kind, and Files has an edit for it.
bool patchDialect(const ParsedUnit &Unit, const CompileError &Error,
                  SourceFiles &Files);

/// The same for code that can't take a stand-in as it is written.
bool patchForStandIn(const ParsedUnit &Unit, const CompileError &Error,
                     SourceFiles &Files);

/// Turns `table->cuInit`, where the table's type is missing, into `cuInit`.
/// Returns the function's name, or nothing if the error is of another kind.
llvm::StringRef patchApiTable(const ParsedUnit &Unit, const CompileError &Error,
                              SourceFiles &Files);

} // namespace ttidy::frontend

#endif
