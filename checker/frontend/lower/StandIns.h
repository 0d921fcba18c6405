// Recognises what the repairs made up for missing declarations, so that its
// size and value stay unknown.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_STANDINS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_STANDINS_H

#include "checker/frontend/lower/ClangAST.h"
#include <optional>

namespace ttidy::frontend {

/// Whether \p T is a missing type, as opposed to one that holds one.
bool isStandIn(clang::QualType T);
bool hasMissingBase(const clang::CXXRecordDecl *Class);
/// The first member of that name in \p Class, which may be null, or in a base.
const clang::NamedDecl *findMember(const clang::CXXRecordDecl *Class,
                                   llvm::StringRef Name);
bool hasMadeUpSize(clang::QualType T);
/// Whether Clang's value for a constant expression rests on a made-up one. In a
/// function that hasMadeUpArguments, so do its numbers and its types' sizes.
bool hasMadeUpValue(const clang::Expr *E, bool InMadeUpFunction);

// Instantiations that the program didn't ask for.
void markTrial(clang::FunctionDecl *D);
void markMadeUp(clang::FunctionDecl *D);
void markFailedTrial(clang::FunctionDecl *D);
bool isTrial(const clang::FunctionDecl *D);
bool hasMadeUpArguments(const clang::FunctionDecl *D);
bool isFailedTrial(const clang::FunctionDecl *D);
/// Whether T is written in terms of a template's parameter.
bool isTemplateArgument(clang::QualType T);

/// Whether \p D stands in for a missing function, other than a checker of the
/// status that a library has returned.
bool mayDoAnything(const clang::FunctionDecl *D);

/// Each member of a missing type gets a place of its own, far past the object's
/// end and the same in all units, so that `a.data` is not `b.data`.
std::optional<int64_t> standInOffset(const clang::ValueDecl *Member);

} // namespace ttidy::frontend

#endif
