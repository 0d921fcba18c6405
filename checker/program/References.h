// What a library's code says of a texture reference before any of it has run.
#ifndef TEXTURE_TIDY_CHECKER_PROGRAM_REFERENCES_H
#define TEXTURE_TIDY_CHECKER_PROGRAM_REFERENCES_H

#include "checker/program/Program.h"

namespace ttidy::analysis {

/// Whether \p Reference is unbound when \p Entry is called: each function that
/// can bind it unbinds it again, or opens another stage. A caller can't bind it
/// either, as it has no name for it.
bool isNeverLeftBound(const Program &Code, GlobalRef Reference,
                      FunctionRef Entry);

} // namespace ttidy::analysis

#endif
