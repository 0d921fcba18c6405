// Notices code that the parser never sees as code: a kernel in a string, and a
// line that a comment swallows.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_HIDDENCODE_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_HIDDENCODE_H

#include "checker/frontend/parse/Parse.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace ttidy::frontend {

/// Fills the KernelsInStrings and SwallowedLines of Unit.
void watchHiddenCode(clang::Preprocessor &PP, ParsedUnit &Unit);

} // namespace ttidy::frontend

#endif
