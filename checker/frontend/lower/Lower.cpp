#include "checker/frontend/lower/Lower.h"

namespace ttidy::frontend {

ir::Module lower(clang::ASTContext &, llvm::ArrayRef<clang::SourceLocation>) {
  return {};
}

} // namespace ttidy::frontend
