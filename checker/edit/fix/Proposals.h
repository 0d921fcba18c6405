// A rule's hint -> edits, where the code has a shape that they suit.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_FIX_PROPOSALS_H
#define TEXTURE_TIDY_CHECKER_EDIT_FIX_PROPOSALS_H

#include "checker/base/Finding.h"
#include "checker/edit/fix/Code.h"

namespace ttidy::fix {

/// \p In is the file of the hint's places. Gives no edits if one doesn't fit.
Fix propose(const FixHint &Hint, const Code &In);

/// A hint whose places are tokens.
struct Request {
  const Code &In;
  llvm::SmallVector<size_t> At;
  llvm::StringRef Text;
};

using Edits = std::vector<Edit>;

// ExpressionFixes.cpp
Edits takeAddress(const Request &Asked);
Edits scaleSize(const Request &Asked);
Edits correctUnit(const Request &Asked);
Edits scalePitch(const Request &Asked);
Edits scaleWidth(const Request &Asked);
Edits assign(const Request &Asked);
Edits rename(const Request &Asked);
Edits addOffset(const Request &Asked);
Edits loadPlainly(const Request &Asked);
Edits dropRestrict(const Request &Asked);

// BindingFixes.cpp
Edits repeat(const Request &Asked);
Edits recreate(const Request &Asked);

// StatementFixes.cpp
Edits awaitLaunch(const Request &Asked);
Edits destroyHandle(const Request &Asked);
Edits moveRelease(const Request &Asked);
Edits orderStreams(const Request &Asked);
Edits setAxis(const Request &Asked);

} // namespace ttidy::fix

#endif
