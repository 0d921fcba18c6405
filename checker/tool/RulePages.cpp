#include "checker/tool/RulePages.h"
#include <utility>

namespace ttidy::tool {

std::optional<llvm::StringRef> findRulePage(llvm::StringRef Rule) {
  static constexpr std::pair<llvm::StringRef, llvm::StringRef> Pages[] = {
#include "RulePages.inc"
  };
  for (const auto &[Name, Text] : Pages)
    if (Name == Rule)
      return Text;
  return std::nullopt;
}

} // namespace ttidy::tool
