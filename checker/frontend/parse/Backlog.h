// The instantiations that a parse puts off: those of the libraries' templates,
// and all but the first few of each of the user's. They take much of its time
// and seldom teach a repair, so only the parse that is kept pays for them.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_BACKLOG_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_BACKLOG_H

#include "clang/AST/ASTConsumer.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include <vector>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace ttidy::frontend {

class Backlog : public clang::ASTConsumer {
public:
  explicit Backlog(clang::CompilerInstance &Compiler) : Compiler(Compiler) {}

  void
  HandleCXXImplicitFunctionInstantiation(clang::FunctionDecl *Wanted) override;

  /// Instantiates all that lowering will read, and puts none of that off from
  /// now on. The file must have ended, and its parser must still be there.
  void clear();

private:
  clang::CompilerInstance &Compiler;
  std::vector<std::pair<clang::FunctionDecl *, clang::SourceLocation>> Waiting;
  llvm::DenseMap<const clang::FunctionDecl *, unsigned> InstancesByPattern;
  bool IsCleared = false;
};

} // namespace ttidy::frontend

#endif
