// A finding -> the edit that suppresses it by a comment.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_LSP_SILENCING_H
#define TEXTURE_TIDY_CHECKER_TOOL_LSP_SILENCING_H

#include "checker/base/Finding.h"
#include "checker/base/Fix.h"
#include "checker/report/SourceCache.h"
#include <optional>

namespace ttidy::tool::lsp {

/// It changes no token and no line's number. Nothing if the line has no room
/// for a comment, as inside a raw string.
std::optional<Edit> silence(const Finding &F, SourceCache &Sources);

} // namespace ttidy::tool::lsp

#endif
