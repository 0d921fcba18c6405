// Text -> tokens, with no preprocessor, so that it serves for code that is
// inactive, broken or inside a string.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_LEXER_H
#define TEXTURE_TIDY_CHECKER_SOURCE_LEXER_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace ttidy::source {

/// A name in its source text.
struct NameUse {
  llvm::StringRef Before;
  llvm::StringRef Name;
  llvm::StringRef After;
};

/// The tokens of Part, as slices of it. Part lies in a null-terminated text.
std::vector<llvm::StringRef> tokensOf(llvm::StringRef Part,
                                      llvm::StringRef Whole);
inline std::vector<llvm::StringRef> tokensOf(llvm::StringRef Whole) {
  return tokensOf(Whole, Whole);
}

/// The end of the line that goes on from Offset, with those that it continues
/// on.
size_t endOfDirective(llvm::StringRef Text, size_t Offset);

/// The name that Text begins or ends with; empty if there is none.
llvm::StringRef firstWord(llvm::StringRef Text);
llvm::StringRef lastWord(llvm::StringRef Text);

bool isName(llvm::StringRef Text);

/// Closes the gaps in `<< <` and `>> >`, which nvcc accepts in a launch. No
/// other token moves.
void joinLaunchBrackets(std::string &Text);

} // namespace ttidy::source

#endif
