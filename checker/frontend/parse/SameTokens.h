// Tells without a parse whether the device pass would read other code.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_SAMETOKENS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_SAMETOKENS_H

#include "checker/frontend/parse/Parse.h"

namespace ttidy::frontend {

/// Whether the preprocessor gives the same for \p Host if the macros of the
/// device pass are defined.
bool readsTheSameOnDevice(const ParseRequest &Host);

} // namespace ttidy::frontend

#endif
