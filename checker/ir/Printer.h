// The IR as text, for `--dump-ir` and for tests.
#ifndef TEXTURE_TIDY_CHECKER_IR_PRINTER_H
#define TEXTURE_TIDY_CHECKER_IR_PRINTER_H

#include "checker/ir/IR.h"
#include "llvm/Support/raw_ostream.h"

namespace ttidy::ir {

void print(const Module &M, llvm::raw_ostream &OS);
void print(const Module &M, const Function &F, llvm::raw_ostream &OS);

/// One instruction of F, without its position, location or a line end.
void print(const Module &M, const Function &F, const Instruction &I,
           llvm::raw_ostream &OS);

} // namespace ttidy::ir

#endif
