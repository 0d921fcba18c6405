// In device code, a copy of a texture or surface reference is another name for
// the original, whose address is its identity. So a local holds that address,
// and a function returns it in the first bytes of its result.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_REFERENCES_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_REFERENCES_H

#include "checker/frontend/lower/TypeLayout.h"

namespace ttidy::frontend {

/// Whether an object of type T is such a name in Function, which may be null.
inline bool isAlias(clang::QualType T, const clang::FunctionDecl *Function) {
  return Function && T->isRecordType() &&
         (Function->hasAttr<clang::CUDADeviceAttr>() ||
          Function->hasAttr<clang::CUDAGlobalAttr>()) &&
         referenceStorage(T) &&
         T.isTriviallyCopyableType(Function->getASTContext());
}

inline const clang::CallExpr *callReturningAlias(const clang::Expr *E) {
  const auto *Call = llvm::dyn_cast<clang::CallExpr>(E);
  return Call && E->isPRValue() &&
                 isAlias(E->getType(), Call->getDirectCallee())
             ? Call
             : nullptr;
}

/// What E is a mere copy of, or null.
inline const clang::Expr *copiedFrom(const clang::Expr *E) {
  using namespace clang;
  if (const auto *Copy = dyn_cast<CXXConstructExpr>(E))
    return Copy->getConstructor()->isCopyOrMoveConstructor() ? Copy->getArg(0)
                                                             : nullptr;
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(E))
    return Temporary->getSubExpr();
  if (const auto *Full = dyn_cast<FullExpr>(E))
    return Full->getSubExpr();
  const auto *Cast = dyn_cast<CastExpr>(E);
  return Cast && (Cast->getCastKind() == CK_NoOp ||
                  Cast->getCastKind() == CK_ConstructorConversion)
             ? Cast->getSubExpr()
             : nullptr;
}

} // namespace ttidy::frontend

#endif
