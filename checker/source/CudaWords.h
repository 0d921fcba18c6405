// What CUDA's names mean, for code that has only been read as tokens.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_CUDAWORDS_H
#define TEXTURE_TIDY_CHECKER_SOURCE_CUDAWORDS_H

#include "checker/source/Lexer.h"
#include "llvm/ADT/ArrayRef.h"

namespace ttidy::source {

/// A device function that reads a texture, or reads or writes a surface.
bool isTextureAccess(llvm::StringRef Name);
/// The same, or a host function that binds or creates one.
bool isTextureOperation(llvm::StringRef Name);

/// Any of CUDA's names that concerns textures or read-only loads.
bool isTextureName(llvm::StringRef Name);

/// Whether the text, outside comments and strings, defines or launches a
/// kernel.
bool holdsKernels(llvm::StringRef Text);

/// Whether they name a texture, a surface or a read-only load.
bool holdsTextureCode(llvm::ArrayRef<llvm::StringRef> Tokens);

/// A function of the runtime or the driver that launches a kernel.
bool isLaunchCall(llvm::StringRef Name);

/// For each launch, the index of the token that names the kernel.
std::vector<size_t> launchedKernels(llvm::ArrayRef<llvm::StringRef> Tokens);

} // namespace ttidy::source

#endif
