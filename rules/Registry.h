// The rules by name, for those who choose among them and don't run them.
#ifndef TEXTURE_TIDY_RULES_REGISTRY_H
#define TEXTURE_TIDY_RULES_REGISTRY_H

#include "llvm/ADT/StringRef.h"

namespace ttidy {

struct RuleInfo {
  llvm::StringRef Name;
  llvm::StringRef Summary; ///< One sentence.
  bool OnByDefault = true;
  /// The rules that explain the same launch and binding better, between blanks.
  llvm::StringRef YieldsTo;
};

/// In the manual's order. The page of `texture-in-place` is
/// `rules/texture-in-place.md`.
inline constexpr RuleInfo AllRules[] = {
#define RULE(NAME, FUNCTION, ON, YIELDS, SUMMARY) {NAME, SUMMARY, ON, YIELDS},
#define DECLARATION_RULE(NAME, FUNCTION, ON, SUMMARY) {NAME, SUMMARY, ON, ""},
#include "rules/Rules.def"
};

} // namespace ttidy

#endif
