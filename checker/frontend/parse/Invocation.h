// Sets Clang up for a request.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_INVOCATION_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_INVOCATION_H

#include "checker/frontend/parse/Parse.h"

namespace ttidy::frontend {

/// Its errors go to \p Errors, which must outlive it.
llvm::Expected<std::unique_ptr<clang::CompilerInstance>>
makeCompiler(const ParseRequest &Request, std::vector<CompileError> &Errors);

/// Some compilers allow that, and the syntax tree is whole after it.
bool jumpsPastDeclaration(const CompileError &Error);

/// Begins \p Action on the request's file.
llvm::Error start(clang::CompilerInstance &Compiler,
                  clang::FrontendAction &Action,
                  const std::vector<CompileError> &Errors);

} // namespace ttidy::frontend

#endif
