// Watches where a program meets the macros that repairs made up.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_STANDINMACROS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_STANDINMACROS_H

#include "checker/frontend/parse/Parse.h"

namespace ttidy::frontend {

/// Fills Unit.StandInMacros.
void watchStandInMacros(clang::Preprocessor &PP, ParsedUnit &Unit);

} // namespace ttidy::frontend

#endif
