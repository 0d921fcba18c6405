// Edits that let a function stand in for a missing macro.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_MACROARGUMENTS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_MACROARGUMENTS_H

#include "checker/frontend/parse/Parse.h"

namespace ttidy::frontend {

/// Makes an expression of an argument that is none: an operator or a type
/// becomes 0, and `"text" << x` gets a stream. Returns whether Files has an
/// edit.
bool patchMacroArgument(const ParsedUnit &Unit, const CompileError &Error,
                        SourceFiles &Files);

} // namespace ttidy::frontend

#endif
