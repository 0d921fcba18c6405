// clang-tidy's lists of globs, such as `-*,texture-stale-*`.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FILTERS_RULEFILTER_H
#define TEXTURE_TIDY_CHECKER_REPORT_FILTERS_RULEFILTER_H

#include "checker/base/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"
#include <optional>
#include <vector>

namespace ttidy {

/// Refers to the text that it was made from, which must outlive it.
class RuleFilter {
public:
  /// A glob that is malformed matches nothing.
  explicit RuleFilter(llvm::StringRef List);

  /// The last glob that matches decides, and Default if none does.
  bool contains(llvm::StringRef Rule, bool Default = false) const;

  /// The same for a list of errors, which may name an impact too.
  bool promotes(const Finding &F) const;

  RuleFilter withoutNegatives() &&;

  /// Fails on a glob that matches none of Known, which is likely misspelt.
  llvm::Error verify(llvm::ArrayRef<llvm::StringRef> Known) const;
  llvm::Error verifyAsErrors(llvm::ArrayRef<llvm::StringRef> Rules) const;

private:
  struct Glob {
    llvm::StringRef Text;
    bool IsPositive = true;
    std::optional<llvm::GlobPattern> Pattern;

    bool matches(llvm::StringRef Rule) const {
      return Pattern && Pattern->match(Rule);
    }
  };
  std::vector<Glob> Globs;
};

/// Says that Name is no rule, and which of Known is nearest.
llvm::Error unknownRuleError(llvm::StringRef Name,
                             llvm::ArrayRef<llvm::StringRef> Known);

} // namespace ttidy

#endif
