// Edits at tokens, in the layout of the code around them.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_EDITS_H
#define TEXTURE_TIDY_CHECKER_SOURCE_EDITS_H

#include "checker/base/Fix.h"
#include "checker/source/SourceFile.h"

namespace ttidy::source {

Edit replace(const Token &First, const Token &Last, const llvm::Twine &New);
Edit insertBefore(const Token &At, const llvm::Twine &New);
Edit insertAfter(const Token &At, const llvm::Twine &New);
/// On lines of their own, indented as that of \p Model; in a macro, on the line
/// of \p Last.
Edit addLineAfter(const Token &Last, const Token &Model,
                  const llvm::Twine &New);
/// With their line, if they have that to themselves.
Edit erase(const Token &First, const Token &Last);

/// \p Lines, with \p Indentation before each but the first.
std::string indented(const llvm::Twine &Lines, StringRef Indentation);

/// The start of the line where \p Of begins, or of the comments that touch it.
uint32_t startWithComments(const Token &Of);

} // namespace ttidy::source

#endif
