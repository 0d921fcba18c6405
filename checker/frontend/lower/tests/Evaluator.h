// Runs IR on concrete values, so that tests can say what a program does
// instead of which instructions it becomes.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_TESTS_EVALUATOR_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_TESTS_EVALUATOR_H

#include "checker/ir/IR.h"

namespace ttidy::frontend {

/// Runs `main` and lists the numbers that it passes to `out`, separated by
/// spaces. Whatever stops the program early is added in angle brackets.
std::string evaluate(const ir::Module &M);

} // namespace ttidy::frontend

#endif
