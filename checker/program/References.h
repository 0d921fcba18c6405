// What a library's code says of a texture reference before any of it has run.
#ifndef TEXTURE_TIDY_CHECKER_PROGRAM_REFERENCES_H
#define TEXTURE_TIDY_CHECKER_PROGRAM_REFERENCES_H

#include "checker/program/Program.h"

namespace ttidy::analysis {

/// Whether the unit that defines \p Reference binds references, but each
/// function that can bind this one unbinds it again. A caller can't bind it
/// either, as it has no name for it.
bool isNeverLeftBound(const Program &Code, GlobalRef Reference);

} // namespace ttidy::analysis

#endif
