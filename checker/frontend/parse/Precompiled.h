// The start of a file that many files share: our prelude, the common headers of
// the C and C++ libraries, and our frameworks. It is compiled once.
//
// A few fixed sets serve all files, since an exact one would seldom be used
// twice. So a file may see more headers than it includes.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_PRECOMPILED_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_PRECOMPILED_H

#include "checker/base/Cache.h"
#include "checker/frontend/parse/Parse.h"
#include "checker/source/Includes.h"

namespace ttidy::frontend {

struct HeaderSet {
  /// Each has the headers of those before it.
  enum Breadth : uint8_t { None, C, Cxx, Wide };

  Breadth Standard = None;
  std::set<std::string> Frameworks; ///< The paths of our headers.
  std::string RealFramework; ///< One of its own headers, in place of ours.
};

HeaderSet headerSetFor(const source::Inclusions &Included);

/// Sets the request's fixed part, which is \p Prelude and \p Headers, or clears
/// it if none can serve. Thread-safe.
void usePrecompiled(ParseRequest &Request, llvm::StringRef Prelude,
                    const HeaderSet &Headers, const Cache &Store);

/// Whether an error might come from a header that the file doesn't include.
bool mayBlameHeaderSet(const ParsedUnit &Unit);

} // namespace ttidy::frontend

#endif
