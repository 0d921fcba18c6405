// The pages under rules/, built into the program for `--explain`.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_RULEPAGES_H
#define TEXTURE_TIDY_CHECKER_TOOL_RULEPAGES_H

#include "llvm/ADT/StringRef.h"
#include <optional>

namespace ttidy::tool {

std::optional<llvm::StringRef> findRulePage(llvm::StringRef Rule);

} // namespace ttidy::tool

#endif
