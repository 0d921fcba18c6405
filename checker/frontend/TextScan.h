// Questions about source text that need no parse, so they can be asked of code
// that is inactive, broken or inside a string.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_TEXTSCAN_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_TEXTSCAN_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace ttidy::frontend {

/// The tokens of Part, as slices of it. Part lies in a null-terminated text.
std::vector<llvm::StringRef> tokensOf(llvm::StringRef Part,
                                      llvm::StringRef Whole);
inline std::vector<llvm::StringRef> tokensOf(llvm::StringRef Whole) {
  return tokensOf(Whole, Whole);
}

/// A device function that reads a texture, or reads or writes a surface.
bool isTextureAccess(llvm::StringRef Name);
/// The same, or a host function that binds or creates one.
bool isTextureOperation(llvm::StringRef Name);

/// Whether the text, outside comments and strings, defines or launches a
/// kernel.
bool holdsKernels(llvm::StringRef Text);

/// Whether the text, outside comments, names a texture, a surface or a
/// read-only load.
bool holdsTextureCode(llvm::StringRef Text);

/// The token that names the kernel, for each launch.
std::vector<llvm::StringRef>
launchedKernels(llvm::ArrayRef<llvm::StringRef> Tokens);

} // namespace ttidy::frontend

#endif
