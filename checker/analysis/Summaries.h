// What a function and all that it calls can do, read off the code. It decides
// where to start and what can be skipped.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_SUMMARIES_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_SUMMARIES_H

#include "checker/analysis/Model.h"
#include "llvm/ADT/SetVector.h"
#include <memory>

namespace ttidy::analysis {

struct Summary {
  bool UsesDevice = false;
  bool UsesTextures = false; ///< Or the read-only cache.
  bool Allocates = false;
  bool Binds = false;
  bool Launches = false;
  bool CallsIndirectly = false;
  bool StoresPointers = false; ///< Other than in its own locals.
  /// Roughly the number of steps that interpreting it takes.
  uint64_t Weight = 0;
  /// The user's mutable globals that it may change, and that it names at all.
  llvm::SmallSetVector<std::pair<const ir::Module *, const ir::Global *>, 4>
      Changed, Named;
};

class Summaries {
public:
  Summaries(Program &Code, const ModelTable &Models)
      : Code(Code), Models(Models) {}

  const Summary &of(FunctionRef Function);
  const Model *modelOf(const ir::Function &Function);
  Program &program() { return Code; }

private:
  void addOperand(Summary &Into, const ir::Module &Unit, ir::Operand Operand,
                  bool IsChanged);
  void addInstruction(Summary &Into, const ir::Module &Unit,
                      const ir::Instruction &Step, uint64_t Repeats);

  Program &Code;
  const ModelTable &Models;
  llvm::DenseMap<const ir::Function *, std::unique_ptr<Summary>> Known;
  llvm::DenseMap<const ir::Function *, const Model *> KnownModels;
  unsigned Depth = 0;
};

} // namespace ttidy::analysis

#endif
