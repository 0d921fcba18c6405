// Edits for C++ that nvcc takes and Clang doesn't.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_DIALECT_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_DIALECT_H

#include "checker/frontend/parse/Parse.h"

namespace ttidy::frontend {

/// Returns whether the error is of such a kind, and Files has an edit for it.
bool patchDialect(const ParsedUnit &Unit, const CompileError &Error,
                  SourceFiles &Files);

} // namespace ttidy::frontend

#endif
