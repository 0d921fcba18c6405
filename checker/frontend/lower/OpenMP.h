// OpenMP's directives, which Clang is not asked to parse.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_OPENMP_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_OPENMP_H

#include "clang/Basic/SourceManager.h"

namespace ttidy::frontend {

enum class Region : uint8_t {
  None,
  Parallel,
  Exclusive, ///< One thread at a time runs it.
};

/// What the directive above the statement that begins at \p Loc makes of it.
Region regionAt(const clang::SourceManager &Sources, clang::SourceLocation Loc);

} // namespace ttidy::frontend

#endif
