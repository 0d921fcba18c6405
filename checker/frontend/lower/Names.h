// What declarations are called in the IR, and which library code stays closed.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_NAMES_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_NAMES_H

#include "checker/frontend/lower/ClangAST.h"

namespace ttidy::frontend {

/// Qualified, without inline namespaces and template arguments.
std::string plainName(const clang::NamedDecl *D);

std::string symbolName(clang::MangleContext &Mangler, clang::GlobalDecl D);

/// Whether a system function is too big and too far from textures to lower.
bool isOpaqueLibraryCode(const clang::FunctionDecl *D, llvm::StringRef Name);

} // namespace ttidy::frontend

#endif
