// How a `throw` finds its handler.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_EXCEPTIONS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_EXCEPTIONS_H

#include "checker/frontend/lower/ClangAST.h"
#include "checker/ir/IR.h"

namespace ttidy::frontend {

/// Numbers that stand for the exception's type and for each of its bases.
llvm::SmallVector<ir::Argument> typesThrownBy(const clang::CXXThrowExpr *E);

} // namespace ttidy::frontend

#endif
