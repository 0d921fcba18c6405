// Turns Clang's locations and source text into a module's Files and Strings.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_SOURCETABLE_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_SOURCETABLE_H

#include "checker/frontend/lower/ClangAST.h"
#include "checker/ir/IR.h"

namespace ttidy::frontend {

class SourceTable {
public:
  SourceTable(clang::ASTContext &Context, ir::Module &M,
              llvm::ArrayRef<clang::SourceLocation> Errors);

  ir::Location locate(clang::SourceLocation Loc);
  bool isUserCode(clang::SourceLocation Loc) const;
  bool containsError(clang::SourceRange Range) const;

  uint32_t intern(llvm::StringRef Text);
  /// The expression as written, on one line and of bounded length.
  uint32_t spell(const clang::Expr *E);

private:
  uint32_t fileIndex(clang::FileID File, clang::SourceLocation Loc);

  clang::ASTContext &Context;
  const clang::SourceManager &SM;
  ir::Module &M;
  std::vector<clang::SourceLocation> SortedErrors;
  llvm::DenseMap<clang::FileID, uint32_t> FilesByID;
  llvm::DenseSet<clang::FileID> Patched; ///< Those with inserted text.
  llvm::StringMap<uint32_t> FilesByPath;
  llvm::StringMap<uint32_t> Strings;
};

} // namespace ttidy::frontend

#endif
