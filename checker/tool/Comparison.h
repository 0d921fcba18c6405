// The analyses before and after some fixes -> what speaks against the fixes.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_COMPARISON_H
#define TEXTURE_TIDY_CHECKER_TOOL_COMPARISON_H

#include "checker/report/Changes.h"

namespace ttidy::tool {

struct Objection {
  Place Where;         ///< In the text before the edits. May be empty.
  std::string Message; ///< "it would not compile: ..."
  /// The finding whose fix is at fault, if that is known.
  const ReportedFinding *Against = nullptr;
};

/// What can be said against the fixes of \p Fixed without trying them.
std::vector<Objection>
objectInAdvance(llvm::ArrayRef<const ReportedFinding *> Fixed,
                const Report &Before);

/// Both reports are of the same files and rules, and are not filtered.
struct Trial {
  llvm::ArrayRef<const ReportedFinding *> Fixed;
  const EditsByFile &Edits;
  const Report &Before, &After;
  SourceCache &OldText, &NewText;
};

/// The gravest come first.
std::vector<Objection> compare(const Trial &Made);

} // namespace ttidy::tool

#endif
