// Clang's AST -> IR. This header needs none of Clang's AST headers.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_LOWER_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_LOWER_H

#include "checker/ir/IR.h"
#include "clang/Basic/SourceLocation.h"

namespace clang {
class ASTContext;
} // namespace clang

namespace ttidy::frontend {

struct ErrorPlaces {
  /// The parser skipped some text here.
  std::vector<clang::SourceLocation> OfSyntax;
  /// The tree may still have the parts of what was wrong here.
  std::vector<clang::SourceLocation> OfMeaning;
};

/// Lowers the user's functions and variables, and whatever they refer to, from
/// a parsed unit of C, C++ or either pass of CUDA. Fills Strings, Globals,
/// Functions and the Files that their locations use. A function that lost code
/// to one of the Errors gets HasErrors.
ir::Module lower(clang::ASTContext &Context, const ErrorPlaces &Errors);

} // namespace ttidy::frontend

#endif
