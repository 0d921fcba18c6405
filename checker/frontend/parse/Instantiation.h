// Instantiates the templates that launch kernels or set up textures and that
// the unit never uses, as a header-style library is full of.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_INSTANTIATION_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_INSTANTIATION_H

#include "checker/frontend/parse/Parse.h"

namespace clang {
class ASTConsumer;
} // namespace clang

namespace ttidy::frontend {

/// Works at the end of the parse. What goes wrong is put into Unit.TrialErrors,
/// and the launches that remain into Unit.Seen.UninstantiatedLaunches.
std::unique_ptr<clang::ASTConsumer>
makeInstantiator(clang::CompilerInstance &Compiler, ParsedUnit &Unit,
                 SourceFiles &Files, Backlog &PutOff);

} // namespace ttidy::frontend

#endif
