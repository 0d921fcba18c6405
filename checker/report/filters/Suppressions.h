// The comments by which a file silences findings, in clang-tidy's spelling.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FILTERS_SUPPRESSIONS_H
#define TEXTURE_TIDY_CHECKER_REPORT_FILTERS_SUPPRESSIONS_H

#include "checker/report/filters/RuleFilter.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <vector>

namespace ttidy {

// In two pieces, since clang-tidy looks for the word in this file too.
inline constexpr llvm::StringLiteral SuppressionKeyword = "NO"
                                                          "LINT";

/// Refers to the text of the lines, which must outlive it.
class Suppressions {
public:
  explicit Suppressions(llvm::ArrayRef<llvm::StringRef> Lines);

  bool covers(uint32_t Line, llvm::StringRef Rule) const;

  /// The lists of rules, between their brackets, that act on \p Line alone.
  std::vector<llvm::StringRef> listsFor(uint32_t Line) const;

  /// Lines that begin a block that never ends, or end one that never began.
  /// They suppress nothing, lest a slip silence the rest of a file.
  llvm::ArrayRef<uint32_t> unpairedLines() const { return Unpaired; }

private:
  struct Range {
    uint32_t First;
    uint32_t Last;
    RuleFilter Rules;
    std::optional<llvm::StringRef> List; ///< Unset for a block.
  };
  std::vector<Range> Ranges;
  std::vector<uint32_t> Unpaired;
};

} // namespace ttidy

#endif
