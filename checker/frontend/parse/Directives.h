// Watches #include and #if while a file is parsed.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_DIRECTIVES_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_DIRECTIVES_H

#include "checker/frontend/parse/Parse.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace ttidy::frontend {

/// Fills Seen, and keeps a missing header from ending the parse: it is looked
/// for in the project, and skipped if it isn't there.
void watchDirectives(clang::Preprocessor &PP, const CompileJob &Job,
                     Preprocessing &Seen);

} // namespace ttidy::frontend

#endif
