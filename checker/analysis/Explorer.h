// Chooses where to start the interpreter, so that programs and libraries alike
// are covered, and counts what the runs saw.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_EXPLORER_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_EXPLORER_H

#include "checker/analysis/Interpreter.h"

namespace ttidy::analysis {

struct Exploration {
  llvm::ArrayRef<const ir::Module *> Modules;
  const ModelTable &Models;
  /// Is given each finished run, on any thread.
  llvm::function_ref<void(Algebra &, const Trace &)> Inspect;
  unsigned Jobs = 1;
  Budget Allowed;
};

/// Starts at each `main`, and then at the outermost of the functions that use
/// the device and that no run has reached.
Coverage explore(const Exploration &Task);

} // namespace ttidy::analysis

#endif
