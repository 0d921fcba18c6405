// Modules -> findings, in a worker. A module that brings the analysis down is
// found and left out.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_CHECKING_H
#define TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_CHECKING_H

#include "checker/check/Check.h"
#include "checker/driver/workers/Program.h"

namespace ttidy::driver {

struct Checker {
  llvm::function_ref<llvm::Expected<CheckResult>(
      llvm::ArrayRef<const ir::Module *>)>
      Check;
  /// All that the result depends on, apart from the modules; empty if a
  /// stored result won't do.
  std::string Identity;
};

/// As many as were asked for, if a cap on memory leaves room for them.
unsigned analysisThreads(const Session &Run);

/// Moves the modules that can't be analysed to the program's failures. Fails
/// only if Check returns an error.
llvm::Expected<CheckResult> checkProgram(PackedProgram &Code,
                                         const Checker &Engine, Session &Run);

} // namespace ttidy::driver

#endif
