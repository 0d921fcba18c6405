// The start of a file that many files share: our prelude, and the common
// headers of the C and C++ libraries. It is compiled once.
//
// A few fixed sets serve all files, since an exact one would seldom be used
// twice. So a file may see more headers than it includes.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_PRECOMPILED_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_PRECOMPILED_H

#include "checker/base/Cache.h"
#include "checker/frontend/parse/Parse.h"
#include "checker/source/Includes.h"

namespace ttidy::frontend {

enum class HeaderSet : uint8_t { None, C, Cxx };

HeaderSet headerSetFor(const source::Inclusions &Included);

/// Sets the request's fixed part, or clears it if none can serve. Thread-safe.
void usePrecompiled(ParseRequest &Request, HeaderSet Headers,
                    const Cache &Store);

/// Whether an error might come from a header that the file doesn't include.
bool mayBlameHeaderSet(const ParsedUnit &Unit);

} // namespace ttidy::frontend

#endif
