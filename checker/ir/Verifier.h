// Checks a module against the contract in IR.h.
#ifndef TEXTURE_TIDY_CHECKER_IR_VERIFIER_H
#define TEXTURE_TIDY_CHECKER_IR_VERIFIER_H

#include "checker/ir/IR.h"
#include "llvm/Support/Error.h"

namespace ttidy::ir {

/// Describes the first breach of the contract, if there is one.
llvm::Error verify(const Module &M);

} // namespace ttidy::ir

#endif
