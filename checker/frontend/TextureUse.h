// Whether a kernel that is known only by its name may use a texture.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_TEXTUREUSE_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_TEXTUREUSE_H

#include "checker/ir/IR.h"
#include "llvm/ADT/StringRef.h"

namespace ttidy::frontend {

/// Name is unqualified. What the module has no code for may use a texture if
/// the module has any texture code.
bool mayUseTexture(const ir::Module &Module, llvm::StringRef Name);

} // namespace ttidy::frontend

#endif
