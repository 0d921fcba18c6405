// A plan -> the modules to analyse, parsed in parallel.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_PROGRAM_H
#define TEXTURE_TIDY_CHECKER_DRIVER_PROGRAM_H

#include "checker/driver/Plan.h"
#include "checker/ir/IR.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <vector>

namespace ttidy::driver {

struct Program {
  /// Sorted by path, without the files that another one includes.
  std::vector<ir::Module> Modules;
  std::vector<Failure> Failures;
};

using Compiler = llvm::function_ref<llvm::Expected<ir::Module>(
    const frontend::CompileJob &)>;

/// Calls Compile on up to Jobs threads; 0 stands for one on each core.
Program buildProgram(const Plan &Work, unsigned Jobs, Compiler Compile);

/// Real code nests deeper than a thread's usual stack allows.
void runOnBigStack(llvm::function_ref<void()> Task);

} // namespace ttidy::driver

#endif
