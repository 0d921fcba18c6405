// What the tokens between two places may do to code that a fix repeats or
// moves. Each answer errs towards giving no fix.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_FIX_FLOW_H
#define TEXTURE_TIDY_CHECKER_EDIT_FIX_FLOW_H

#include "checker/edit/fix/Code.h"

namespace ttidy::fix {

/// The statement around \p Token, if it is that call alone, but for a check of
/// its result.
std::optional<Statement> plainCallAt(const Code &In, size_t Token);

/// Whether \p Later comes after \p Earlier in its block, and is compiled only
/// if that is.
bool follows(const Code &In, size_t Later, const Statement &Earlier);

/// Whether a build may compile only a part of \p Tokens.
bool hasConditional(const Code &In, Range Tokens);

/// Whether a second evaluation may do more than the first did.
bool hasSideEffect(const Code &In, Range Expression);

/// Whether \p Across may declare a variable that \p Used names.
bool mayShadow(const Code &In, Range Used, Range Across);

/// Whether \p Across may declare or assign one.
bool mayChange(const Code &In, Range Used, Range Across);

/// Whether \p Across, a part of \p Block, may jump out of it.
bool mayLeave(const Code &In, Range Across, Range Block);

/// Whether \p Token is in a lambda that \p Block defines.
bool isInLambda(const Code &In, size_t Token, Range Block);

/// \p Wanted, or a name like it that the file doesn't have.
std::string unusedName(const Code &In, std::string Wanted);

/// A wait is an error while a stream is captured.
bool mayCapture(const Code &In);

} // namespace ttidy::fix

#endif
