// Questions about source text that need no parse, so they can be asked of code
// that is inactive, broken or inside a string.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_TEXTSCAN_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_TEXTSCAN_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace ttidy::frontend {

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

/// A device function that reads a texture, or reads or writes a surface.
bool isTextureAccess(llvm::StringRef Name);
/// The same, or a host function that binds or creates one.
bool isTextureOperation(llvm::StringRef Name);

/// Whether the text, outside comments and strings, defines or launches a
/// kernel.
bool holdsKernels(llvm::StringRef Text);

/// Whether they name a texture, a surface or a read-only load.
bool holdsTextureCode(llvm::ArrayRef<llvm::StringRef> Tokens);

/// For each launch, the index of the token that names the kernel.
std::vector<size_t> launchedKernels(llvm::ArrayRef<llvm::StringRef> Tokens);

} // namespace ttidy::frontend

#endif
