// The rules by name, for those who choose among them and don't run them.
#ifndef TEXTURE_TIDY_RULES_REGISTRY_H
#define TEXTURE_TIDY_RULES_REGISTRY_H

#include "llvm/ADT/StringRef.h"
#include <algorithm>

namespace ttidy {

enum class Impact : uint8_t { Wrong, Fragile };

struct RuleInfo {
  llvm::StringRef Name;
  llvm::StringRef Summary; ///< One sentence.
  bool OnByDefault = true;
  Impact Usual = Impact::Wrong; ///< A finding may be marked as milder.
  /// The rules that explain the same launch and binding better, between blanks.
  llvm::StringRef YieldsTo;
};

/// In the manual's order. The page of `texture-in-place` is
/// `rules/texture-in-place.md`.
inline constexpr RuleInfo AllRules[] = {
#define RULE(NAME, FUNCTION, ON, IMPACT, YIELDS, SUMMARY)                      \
  {NAME, SUMMARY, ON, Impact::IMPACT, YIELDS},
#define DECLARATION_RULE(NAME, FUNCTION, ON, IMPACT, SUMMARY)                  \
  {NAME, SUMMARY, ON, Impact::IMPACT, ""},
#include "rules/Rules.def"
};

inline bool isUsuallyFragile(llvm::StringRef Rule) {
  const RuleInfo *Found = std::ranges::find(AllRules, Rule, &RuleInfo::Name);
  return Found != std::end(AllRules) && Found->Usual == Impact::Fragile;
}

} // namespace ttidy

#endif
