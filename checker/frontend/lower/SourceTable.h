// Turns Clang's locations and source text into a module's Files and Strings.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_SOURCETABLE_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_SOURCETABLE_H

#include "checker/frontend/lower/ClangAST.h"
#include "checker/frontend/lower/Lower.h"
#include "checker/ir/IR.h"
#include <map>

namespace ttidy::frontend {

class SourceTable {
public:
  SourceTable(clang::ASTContext &Context, ir::Module &M,
              const ErrorPlaces &Places);

  ir::Location locate(clang::SourceLocation Loc);
  bool isUserCode(clang::SourceLocation Loc) const;
  /// Whether Range holds an error that none of the Recovered ranges covers.
  bool losesCode(clang::SourceRange Range,
                 llvm::ArrayRef<clang::SourceRange> Recovered = {}) const;

  uint32_t intern(llvm::StringRef Text);
  /// The expression as written, on one line and of bounded length.
  uint32_t spell(const clang::Expr *E);

private:
  uint32_t fileIndex(clang::FileID File, clang::SourceLocation Loc);

  clang::ASTContext &Context;
  const clang::SourceManager &SM;
  ir::Module &M;
  /// By where they were expanded. The location is invalid if code was skipped.
  std::multimap<clang::SourceLocation, clang::SourceLocation> Errors;
  llvm::DenseMap<clang::FileID, uint32_t> FilesByID;
  llvm::DenseSet<clang::FileID> Patched; ///< Those with inserted text.
  llvm::StringMap<uint32_t> FilesByPath;
  llvm::StringMap<uint32_t> Strings;
};

} // namespace ttidy::frontend

#endif
